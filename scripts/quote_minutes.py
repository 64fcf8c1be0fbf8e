"""Write into each page that quotes its minutes, in both languages, the figure that `coverage` counts."""

from pathlib import Path

from rulebook_engine.core.game import OUR_GAMES, find_game
from rulebook_engine.core.messages import LANGUAGES
from rulebook_widgets.lessons import QUOTED_MINUTES, Lesson, game_notebooks, notebooks_folder
from rulebook_widgets.site.pages.pace import page_effort


def quote(path: Path, minutes: int) -> None:
    english = f"*About {minutes} minute{'s' * (minutes != 1)}.*"
    before = path.read_text(encoding="utf-8")
    after = QUOTED_MINUTES.sub(lambda found: english if found["en"] else f"*約{minutes}分*", before)
    if after != before:
        path.write_text(after, encoding="utf-8", newline="\n")
        print(f"{minutes} min", path)


def main() -> None:
    for game in OUR_GAMES:
        for page in map(Lesson.read, game_notebooks(find_game(game), LANGUAGES[0]).values()):
            if page.minutes:
                minutes = page_effort(page).whole_minutes
                for language in LANGUAGES:
                    quote(notebooks_folder() / language / game / f"{page.name}.ipynb", minutes)


if __name__ == "__main__":
    main()
