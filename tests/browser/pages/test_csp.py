INJECT = """() => new Promise((resolve) => {
  addEventListener("securitypolicyviolation", () => resolve("blocked"));
  window.report = resolve;
  document.body.append(Object.assign(document.createElement("script"), { text: "report('ran')" }));
})"""


def test_the_policy_blocks_an_injected_script(page, host):
    for path in ("", "en/calculator/"):
        page.goto(host.url + path)
        assert page.evaluate(INJECT) == "blocked"
