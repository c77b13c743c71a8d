"""The machine's own Firefox, driven by Marionette. Playwright drives only a build of its own."""

from contextlib import contextmanager, suppress

from marionette_driver import By, errors
from marionette_driver.marionette import Marionette

from benchmarks.servers import free_port
from tests.support.processes import need, wait_until

_PATIENCE = 90
_PREFERENCES = {"intl.accept_languages": "en-GB", "ui.prefersReducedMotion": 1}
# As in play_page.py: each tap comes a second after the last, so none is taken for a double tap.
_CLOCK = """let now = 0;
    Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => (now += 1000) });"""
_NOT_YET = (
    errors.NoSuchElementException,
    errors.StaleElementException,
    errors.ElementNotInteractableException,
    errors.ElementClickInterceptedException,
)


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def goto(self, address):
        self.driver.navigate("about:blank")  # Or a new fragment would load nothing.
        self.driver.navigate(address)
        self.run(_CLOCK)

    def run(self, script, *arguments):
        return self.driver.execute_script(script, arguments, sandbox=None)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((it) => it.textContent)"
        return self.run(script, selector)

    def wait_for(self, selector, texts=None):
        def is_there():
            return self.texts(selector) == texts if texts else self.texts(selector)

        wait_until(is_there, f"{selector} {texts or ''}", _PATIENCE)

    def _use(self, by, target, action):
        def is_done():
            with suppress(*_NOT_YET):
                action(self.driver.find_element(by, target))
                return True

        wait_until(is_done, target, _PATIENCE)

    def press(self, words):
        """The link or button that begins with these words."""
        path = f'//*[self::a or self::button][starts-with(normalize-space(), "{words}")]'
        self._use(By.XPATH, f"{path}[not(@disabled)]", lambda control: control.click())

    def click(self, selector):
        self._use(By.CSS_SELECTOR, selector, lambda control: control.click())

    def click_at(self, x, y):
        mouse = self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
        mouse.pointer_move(round(x), round(y)).click().perform()

    def choose_file(self, button, file):
        def choose(field):
            self.run("arguments[0].hidden = false", field)
            field.send_keys(str(file))

        self._use(By.XPATH, f'//button[.="{button}"]/following-sibling::input', choose)

    def type(self, selector, text):
        self._use(By.CSS_SELECTOR, selector, lambda field: field.send_keys(text))


@contextmanager
def running_firefox(folder):
    program = need("firefox-esr", "firefox", hint="apt-get install firefox-esr")
    driver = Marionette(
        bin=program,
        headless=True,
        port=free_port(),
        prefs=_PREFERENCES,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
    )
    try:
        driver.start_session()
        driver.set_window_rect(width=1280, height=900)
        yield Firefox(driver)
    finally:
        driver.cleanup()
