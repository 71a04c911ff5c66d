"""People who use whatever commands and controls the bot offers, at random."""

from discord import ButtonStyle, InteractionType
from simcord.backend import serializers
from simcord.interactions import base_payload, command_leaves

from tests.bot.community import Shown
from tests.bot.limits import BUTTON, SELECT, USER_SELECT
from tests.loopback.players import Player

STRING, INTEGER, BOOLEAN, USER, CHANNEL, ROLE = 3, 4, 5, 6, 7, 8
WORDS = ["1 day", "4 hours", "5 minutes", "off", "22-7", "8:00", "Cup", "1", "tent", "*@everyone"]
RECENT = 8  # messages in a channel that people still look at


class User(Player):
    """Sends raw interactions, since simcord's own actors refuse a stale or hidden control."""

    def __init__(self, env, channel_id, name, rng, *, admin):
        super().__init__(env, channel_id, name, admin=admin)
        self.env, self.backend, self.name, self.rng = env, env.backend, name, rng
        self.last = None  # the last answer that they got
        self.on_answer = lambda data, record, shown: None

    async def send(self, kind, channel_id, data, message=None):
        backend = self.backend
        where = {"channel_id": channel_id, "guild_id": backend.get_channel(channel_id).guild_id}
        record, payload = base_payload(
            backend, type=kind.value, user_id=self.id, data=data, **where
        )
        if message:
            record.source_message_id = message.id
            payload["message"] = serializers.message_payload(backend, message)
        backend.emit("INTERACTION_CREATE", payload)
        await self.env.settle(idle=0.001)
        if kind is InteractionType.autocomplete:
            return record.autocomplete_choices or []
        found = [record.message_id, *record.followup_ids]
        answers = [backend.messages[channel_id].get(each) for each in found]
        self.last = next((Shown(each) for each in reversed(answers) if each), None)
        self.on_answer(data, record, self.last)
        return self.last

    async def type(self, command, channel_id, **options):
        data = self._command(command, options)
        return await self.send(InteractionType.application_command, channel_id, data)

    async def type_anything(self, channel_id, others):
        rng, in_dm = self.rng, self.backend.get_channel(channel_id).guild_id is None
        roots = self.backend.commands[None].values()
        roots = [root for root in roots if not in_dm or 1 in root["contexts"]]
        leaves = [leaf for root in roots for leaf in command_leaves(root)]
        if rng.random() < 0.85:  # half of all commands are moves, which are mostly refused
            leaves = [leaf for leaf in leaves if leaf[0][0] not in ("camp", "parks")]
        path, spec = rng.choice(leaves)
        command, options = " ".join(path), {}
        for option in spec.get("options", []):
            if option.get("required") or rng.random() < 0.25:
                value = await self._value(command, option, channel_id, others)
                options |= {} if value is None else {option["name"]: value}
        return await self.type(command, channel_id, **options)

    async def _value(self, command, option, channel_id, others):
        rng, choices = self.rng, option.get("choices")
        if option.get("autocomplete") and rng.random() < 0.8:
            data = self._command(command, {option["name"]: ""}, focused=option["name"])
            choices = await self.send(InteractionType.autocomplete, channel_id, data)
        if choices:
            return rng.choice(choices)["value"]
        least = option.get("min_value") or 0
        return {
            STRING: rng.choice(WORDS),
            INTEGER: rng.randint(least, min(least + 4, option.get("max_value") or 99)),
            BOOLEAN: rng.random() < 0.5,
            USER: str(rng.choice(others).id),
        }.get(option["type"])

    def visible(self, channel_id):
        messages = self.backend.messages[channel_id].values()
        return [Shown(each) for each in messages if each.visible_to(self.id)][-RECENT:]

    async def press(self, shown, control, others=()):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if control["type"] == SELECT:
            data["values"] = [self.rng.choice(control["options"])["value"]]
        elif control["type"] == USER_SELECT:
            data["values"] = [str(self.rng.choice(others).id)]
            data["resolved"] = self._resolved(data["values"])
        message = shown.message
        return await self.send(InteractionType.component, message.channel_id, data, message)

    async def press_anything(self, shown, others):
        found = [part for kind in (BUTTON, SELECT, USER_SELECT) for part in shown.parts(kind)]
        if found := [part for part in found if "custom_id" in part and not part.get("disabled")]:
            return await self.press(shown, self.rng.choice(found), others)
        return None

    async def make_moves(self, panel, most):
        for _ in range(most):
            found = controls(panel, "move:", "menu:") if panel else []
            if not found:
                return
            green = [part for part in found if part.get("style") == ButtonStyle.success.value]
            panel = await self.press(panel, self.rng.choice(green * 3 + found))


def controls(shown, *prefixes):
    found = [*shown.parts(BUTTON), *shown.parts(SELECT)]
    return [part for part in found if part.get("custom_id", "").startswith(prefixes)]
