"""Playwright cannot drive a stock Firefox, so this speaks WebDriver BiDi to it."""

import json
import os
import shutil
import signal
import subprocess

import pytest
from websockets.sync.client import connect

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
ROLL = """(async () => {
  const until = async (test) => { while (!test()) await new Promise((later) => setTimeout(later, 50)); };
  const weather = document.querySelector('[data-what="marsh/weather"]');
  await until(() => weather.querySelector(".rb-own-dice"));
  weather.querySelector("[name=own-dice]").value = "6 6";
  weather.querySelector("[data-roll]").click();
  await until(() => weather.querySelector("[data-state=done], [data-state=error]"));
  return [".rb-verdict", ".rb-lit", ".rb-error"].map((part) => weather.querySelector(part)?.textContent).join("|");
})()"""


@pytest.fixture
def firefox(tmp_path):
    """firefox(method, **params) gives a command's result."""
    assert FIREFOX, "ROLLBOOK_TEST_FIREFOX is set, but Firefox is not on the PATH."
    command = [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as process:
        try:
            address = next(line.split()[-1] for line in process.stderr if "WebDriver BiDi listening" in line)
            with connect(f"{address}/session", proxy=None) as socket:

                def send(method, **params):
                    socket.send(json.dumps({"id": 1, "method": method, "params": params}))
                    return json.loads(socket.recv(timeout=90))["result"]

                send("session.new", capabilities={})
                yield send
        finally:
            os.killpg(process.pid, signal.SIGKILL)


@pytest.mark.skipif(not FIREFOX and not os.environ.get("ROLLBOOK_TEST_FIREFOX"), reason="Firefox is not installed")
def test_a_table_rolls_in_firefox(firefox, marsh):
    tab = firefox("browsingContext.create", type="tab")["context"]
    firefox("browsingContext.navigate", context=tab, url=marsh.url + "marsh/", wait="complete")
    reply = firefox("script.evaluate", expression=ROLL, target={"context": tab}, awaitPromise=True)
    verdict, lit, error = reply["result"]["value"].split("|")
    assert (verdict, error) == ("Storm", "")
    assert "Storm" in lit
