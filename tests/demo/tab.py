"""The demo's page, worked as a person works it."""

import re


class Tab:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        self.messages = page.locator(".channel-message")
        self.panel = self.having("Refresh").or_(self.having("Hint")).last
        self.table = self.having("Boards").last
        self.settle()

    def having(self, label):
        return self.messages.filter(has=self.page.get_by_role("button", name=label, exact=True))

    def settle(self):
        self.page.wait_for_function("window.simcordPreview?.ready")

    def _act(self, deed):
        """The page refuses a click that crosses with a new post; a person would click again."""
        last_action = "window.simcordPreview.lastAction"
        for _ in range(5):
            self.settle()
            before = self.page.evaluate(f"{last_action}?.requestId")
            deed()
            self.settle()
            after = self.page.evaluate(last_action)
            if after and after["requestId"] != before and not after["rejected"]:
                return
        raise AssertionError(f"The page did not take the action: {after}")

    def press(self, label, message=None):
        self._act((message or self.page).get_by_role("button", name=label, exact=True).first.click)

    def pick(self, menu, label=""):
        def choose():
            menu.click()
            self.page.locator(".select-option:visible", has_text=label).first.click()

        self._act(choose)

    def view_as(self, label):
        picker = self.page.get_by_label("Viewing as")
        value = picker.locator("option", has_text=label).first.get_attribute("value")
        picker.select_option(value)
        self.page.wait_for_function("id => window.simcordPreview.viewerId === id", arg=value)
        self.settle()

    def slash(self, command, choice):
        self.page.get_by_role("textbox", name="Message").fill(command)
        self.page.get_by_role("option", name=command).first.click()
        self.page.get_by_role("option", name=choice, exact=True).click()
        self.press("Send")

    def move(self):
        """The suggested move, or else the first that gets the turn on."""
        self.settle()
        placing = self.panel.get_by_role("combobox", name=re.compile("^(Place|Choose)"))
        suggested = self.panel.locator(".button-style-3")
        others = self.panel.locator(".button-style-1")

        if suggested.count():
            self._act(suggested.first.click)
        elif placing.count():
            self.pick(placing.first)
        elif others.count():
            self._act(others.first.click)
        else:
            self.press("Refresh", self.panel)
