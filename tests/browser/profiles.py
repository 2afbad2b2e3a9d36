"""Browser profiles that tests borrow in turn. Each has started Python before, and remembers nothing else."""

from playwright.sync_api import Error

from catalog.bench.chromium import executable

DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False}
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
# What a test may do to a context that cannot be undone. The profile is then not lent again.
LASTING = ("add_", "expose_", "grant_", "set_", "route_", "on", "close")
HOLD = "async () => { window.held = await WebAssembly.compileStreaming(fetch('pyodide.asm.wasm')); }"
FORGET = """async () => {
  localStorage.clear();
  for (const name of await caches.keys()) if (name !== "fogliaccio-python") await caches.delete(name);
}"""


class Profile:
    """Its pages share one process with a tab that holds Pyodide's module, so that is compiled only once."""

    def __init__(self, browser, folder, device, pyodide_url):
        self.device, self._spoilt, self._origins = device, False, set()
        self.context = context = browser.browser_type.launch_persistent_context(
            folder, executable_path=executable(), args=["--process-per-site"], **device
        )
        self._holder = context.new_page()
        self._holder.goto(f"{pyodide_url}NOTICE.txt")
        self._holder.evaluate(HOLD)
        self._own = context.pages
        self._home = _origin(pyodide_url)
        self._tools = context.new_cdp_session(self._holder)
        self.listeners = {}
        for event in ("request", "response", "weberror"):
            context.on(event, lambda it, event=event: self.listeners.get(event, id)(it))
        context.on("request", lambda request: self._origins.add(_origin(request.url)))
        self._spoil_on(context, LASTING)
        self._spoil_on(context.clock, "")

    def _spoil_on(self, owner, beginnings):
        def spoiling(method):
            def call(*args, **kwargs):
                self._spoilt = True
                return method(*args, **kwargs)

            return call

        for name in dir(owner):
            if name.startswith(beginnings) and name[0] != "_":
                setattr(owner, name, spoiling(getattr(owner, name)))

    def wipe(self):
        """Says whether it is as good as new."""
        if self._spoilt:
            return False
        try:
            for page in self.context.pages:
                if page not in self._own:
                    page.close()
            self.context.unroute_all(behavior="ignoreErrors")
            self._holder.evaluate(FORGET)
            kinds = "cookies,file_systems,indexeddb,local_storage,service_workers"
            self._tools.send("Storage.clearDataForOrigin", {"origin": self._home, "storageTypes": kinds})
        except Error:  # the test crashed the process
            return False
        return {origin for origin in self._origins if origin.startswith("http")} <= {self._home}


class Profiles:
    def __init__(self, browser, new_folder, pyodide_url):
        self._launch = lambda device: Profile(browser, new_folder(), device, pyodide_url)
        self._free = []

    def lend(self, device):
        """The last to come back is the warmest."""
        for profile in reversed(self._free):
            if profile.device == device:
                self._free.remove(profile)
                return profile
        return self._launch(device)

    def take_back(self, profile):
        if profile.wipe():
            self._free.append(profile)
        else:
            profile.context.close()
        profile.listeners = {}

    def close(self):
        for profile in self._free:
            profile.context.close()


def device_for(options):
    """The device whose profiles suit these options of a context, if any does. A page sets its own size."""
    if options.keys() - PHONE.keys():
        return None
    return (PHONE if options.get("is_mobile") else DESKTOP) | {"has_touch": options["has_touch"]}


def _origin(url):
    return "/".join(url.split("/")[:3])
