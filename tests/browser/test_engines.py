"""The same app in Chromium, WebKit and Firefox."""

from tests.browser.flows import claim, start_game

COUNT_DRAWS = """() => {
  window.draws = 0;
  for (const { prototype } of [window.WebGLRenderingContext, window.WebGL2RenderingContext].filter(Boolean)) {
    for (const name of Object.getOwnPropertyNames(prototype).filter((name) => /^draw(Arrays|Elements)/.test(name))) {
      const draw = prototype[name];
      prototype[name] = function (...args) {
        draws++;
        return draw.apply(this, args);
      };
    }
  }
}"""


def test_the_app_draws_through_webgl(engine, phone_in, server):
    phone = phone_in(engine, server.url)
    phone.evaluate(COUNT_DRAWS)
    start_game(phone)
    claim(phone, "Red", 3)
    phone.see("Red, 4 points")
    assert phone.evaluate("draws") > 0
    assert phone.image().size == (360, 640)
