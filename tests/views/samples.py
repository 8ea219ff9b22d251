"""Text that is awkward to draw."""

WIDE = [
    "修复解析器的错误，然后再写一些很长很长的说明文字给大家看",
    "テストを実行する ｶﾀｶﾅ 한국어 문장을 아주 길게 써 봅니다",
    "Ship it 🚀 with 👩‍💻 and 👍🏽 in 🇯🇵 ⚠️ 1️⃣ then celebrate 🎉🎉🎉🎉🎉🎉",
    "Cafe\u0301 re\u0301sume\u0301 " * 6,
]
MARKUP = "[bold red]x[/] [/nope] [@click=app.quit]y[/] $a"
ESCAPES = "\x1b[31mred\x1b]0;title\x07\x1b[2J\x9b1m\u202eevil\r\nnext\tline"
