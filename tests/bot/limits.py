"""Discord's documented limits, checked on every request, since simcord lets some of them pass."""

import re
from io import BytesIO

import regex
from PIL import Image

EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15
ROW, BUTTON, SELECT, USER_SELECT, TEXT, GALLERY, FILE = 1, 2, 3, 5, 10, 12, 13
ROLE_SELECT, CHANNEL_SELECT, SECTION, THUMBNAIL, LABEL = 6, 8, 9, 11, 18
MODAL = 9  # a kind of response
USER_MENU = 2  # a kind of command
MIB = 1 << 20
EMOJI = regex.compile(r"\p{Extended_Pictographic}\ufe0f?|[0-9#*]\ufe0f\u20e3")


def walk(components):
    for component in components:
        yield component
        inner = [component[key] for key in ("accessory", "component") if key in component]
        yield from walk([*component.get("components", []), *inner])


def units(text):
    return len(text.encode("utf-16-le")) // 2


def within(text, most):
    assert text.strip(), "blank text"
    assert units(text) <= most, text


def check_request(method, path, body, files):
    """`files` maps each upload's name to its bytes."""
    if method == "PUT" and path.endswith("/commands"):
        assert len(body) <= 100
        for command in body:
            assert _check_command(command) <= 8000
    elif path.endswith("/callback") and body["type"] == MODAL:
        _check_modal(body["data"])
    elif path.endswith("/callback"):
        data = body.get("data") or {}
        _check_choices(data.get("choices", []))
        _check_message(data, files)
    elif method in ("POST", "PATCH") and path.endswith("/threads"):
        within(body["name"], 100)
    elif isinstance(body, dict):
        _check_message(body, files)


def _check_command(command):
    """Returns its size, which counts the longest translation of each field."""
    if command.get("type") == USER_MENU and "description" not in command:
        assert _longest(command, "name") <= 32
        return 0
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", command["name"])
    for name in _translations(command, "name"):
        assert re.fullmatch(r"[-\w]{1,32}", name), name
        assert name == name.lower()
    for description in _translations(command, "description"):
        within(description, 100)
    options, choices = command.get("options", []), command.get("choices", [])
    assert len(options) <= 25
    assert not (choices and command.get("autocomplete"))
    _check_choices(choices)
    size = _longest(command, "name") + _longest(command, "description")
    size += sum(_longest(choice, "name") + len(str(choice["value"])) for choice in choices)
    return size + sum(map(_check_command, options))


def _translations(holder, key):
    return [holder[key], *(holder.get(f"{key}_localizations") or {}).values()]


def _longest(holder, key):
    return max(map(len, _translations(holder, key)))


def _check_modal(modal):
    within(modal["title"], 45)
    within(modal["custom_id"], 100)
    assert 1 <= len(modal["components"]) <= 5
    for component in walk(modal["components"]):
        assert not component.get("disabled")
        if component["type"] == LABEL:
            within(component["label"], 45)
            within(component.get("description") or "none", 100)


def _check_choices(choices):
    assert len(choices) <= 25
    for choice in choices:
        for name in _translations(choice, "name"):
            within(name, 100)
        within(str(choice["value"]), 100)


def _check_message(body, files):
    assert len(str(body.get("nonce", ""))) <= 25
    assert units(body.get("content") or "") <= 2000
    assert len(files) <= 10
    assert all(0 < len(data) <= 10 * MIB for data in files.values())
    assert sum(map(len, files.values())) <= 25 * MIB
    components = list(walk(body.get("components") or []))
    if components or body.get("content"):
        assert body["allowed_mentions"]["parse"] == [], "it could ping whomever its text names"
    if not components:
        return
    ids = [c["custom_id"] for c in components if "custom_id" in c]
    assert len(ids) == len(set(ids))
    shown = [name for component in components for name in _check_component(component, files)]
    if not body.get("flags", 0) & COMPONENTS_V2:
        assert len(body["components"]) <= 5
        assert {component["type"] for component in body["components"]} == {ROW}
        return
    assert not body.get("content")
    assert len(components) <= 40
    assert sum(units(c["content"]) for c in components if c["type"] == TEXT) <= 4000
    # An edit keeps an attachment by listing its id. simcord checks that the message has it.
    assert len(body.get("attachments") or []) <= 10
    assert set(files) <= set(shown), "an upload that no component shows is invisible"


def _check_component(component, files):
    """Returns the uploads that it shows."""
    kind = component["type"]
    if "custom_id" in component:
        within(component["custom_id"], 100)
    if kind == ROW:
        kinds = [child["type"] for child in component["components"]]
        assert len(kinds) == 1 or (set(kinds) == {BUTTON} and len(kinds) <= 5)
    elif kind == TEXT:
        within(component["content"], 4000)
    elif kind == BUTTON:
        within(component["label"], 80)
        _check_emoji(component)
    elif kind in (SELECT, USER_SELECT):
        within(component.get("placeholder", "none"), 150)
        assert 1 <= component["max_values"] <= len(component.get("options", range(25))) <= 25
        for option in component.get("options", []):
            within(option["label"], 100)
            within(option["value"], 100)
            within(option.get("description", "none"), 100)
            _check_emoji(option)
    elif kind in (ROLE_SELECT, CHANNEL_SELECT):
        within(component["placeholder"], 150)
        assert len(component["default_values"]) <= component["max_values"] <= 25
    elif kind == SECTION:
        assert 1 <= len(component["components"]) <= 3
    elif kind == THUMBNAIL:
        return [_check_picture(component, files)]
    elif kind == GALLERY:
        assert 1 <= len(component["items"]) <= 10
        return [_check_picture(item, files) for item in component["items"]]
    elif kind == FILE:
        return [component["file"]["url"].removeprefix("attachment://")]
    return []


def _check_picture(item, files):
    within(item["description"], 1024)
    name = item["media"]["url"].removeprefix("attachment://")
    if name in files:
        assert Image.open(BytesIO(files[name])).format in ("PNG", "WEBP", "JPEG", "GIF")
    return name


def _check_emoji(holder):
    if emoji := holder.get("emoji"):
        assert EMOJI.fullmatch(emoji["name"]), emoji
