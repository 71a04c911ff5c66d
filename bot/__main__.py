"""Where `camphost` begins. The computer players' processes import this too, so it is light."""


def main() -> None:
    from bot.cli import app

    app()


if __name__ == "__main__":
    main()
