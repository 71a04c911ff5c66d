"""Settings, from the environment or a `.env` file."""

from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

LogLevel = Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr | None = None
    camphost_data: Path = Path("data")
    camphost_log_level: LogLevel = "INFO"
    camphost_backups: int = Field(default=7, ge=0)
    camphost_shards: int = Field(default=1, ge=1)
    camphost_monitor_port: int | None = Field(default=None, ge=1, le=65535)
    camphost_monitor_host: str = "127.0.0.1"

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip() if self.discord_token else ""

    @property
    def database(self) -> Path:
        return self.camphost_data.expanduser() / "camphost.sqlite3"
