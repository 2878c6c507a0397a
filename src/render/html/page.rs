//! A whole HTML file.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::text::{grouped, printable};

const STYLE: &str = include_str!("page.css");

/// A page may use only what is inside it.
const POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:";

/// What a page is for. One kind must not silently replace another, as a key might replace its exam.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PageKind {
    Lesson,
    Search,
    View,
    Worksheet,
    Key,
}

impl PageKind {
    const fn class(self) -> &'static str {
        ["lesson", "search", "view", "worksheet", "key"][self as usize]
    }

    /// Whether `text` is the beginning of such a page that mazesh has written.
    pub fn is_kind_of(self, text: &str) -> bool {
        text.contains(&format!(r#"<meta name="generator" content="mazesh {}">"#, self.class()))
    }
}

pub(super) fn document(title: &str, kind: PageKind, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="generator" content={ "mazesh " (kind.class()) };
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                link rel="icon" href="data:,";
                title { (printable(title)) }
                style { (PreEscaped(STYLE)) }
            }
            body class=(kind.class()) { (body) }
        }
    };
    page.0 + "\n"
}

/// The two files become one script, which needs no `import`.
fn script() -> Markup {
    let page =
        include_str!("page.js").split_inclusive('\n').filter(|line| !line.starts_with("import "));
    html! { script type="module" { (PreEscaped(include_str!("motion.js"))) (PreEscaped(page.collect::<String>())) } }
}

/// One screen of a page.
pub struct Screen {
    /// What follows `#` in a link to it.
    pub number: u64,
    pub contents: Markup,
}

impl Screen {
    /// A screen of a lesson: what some `commands` have shown.
    pub fn of_lesson(number: u64, parts: &[Markup], commands: &[String]) -> Self {
        let contents = html! {
            @for part in parts { (part) }
            @if !commands.is_empty() {
                p.commands { "Commands: " @for command in commands { code { (printable(command)) } " " } }
            }
        };
        Self { number, contents }
    }
}

/// The sentences of a lesson's author.
pub fn narration(sentences: &Markup) -> Markup {
    html! { div.narration { (sentences) } }
}

/// A page of `screens`, which are numbered from 1.
pub fn of_screens(title: &str, kind: PageKind, screens: &[Screen]) -> String {
    let controls = (screens.len() > 1).then(|| controls("Screen", 1, screens.len() as u64, false));
    let body = html! {
        (main(title, "Screen", screens, &Markup::default()))
        @if let Some(controls) = controls { (controls) (script()) }
    };
    document(title, kind, &body)
}

/// A page that plays the [`changes`](super::Changes) of a search. Without scripts it shows the
/// `screens`, which are the first step, the last step and some or all of the others.
pub fn of_search(title: &str, screens: &[Screen], changes: &Markup) -> String {
    let [first, last] =
        [screens.first(), screens.last()].map(|screen| screen.map_or(0, |one| one.number));
    let (shown, all) = (screens.len() as u64, last - first + 1);
    let note = html! {
        @if shown < all {
            p.without-script {
                "These are " (grouped(shown)) " of the " (grouped(all)) " screens. "
                "To see them all, open this file in a browser that allows JavaScript."
            }
        }
    };
    let body = html! {
        (main(title, "Step", screens, &note)) (controls("Step", first, last, true))
        (changes) (script())
    };
    document(title, PageKind::Search, &body)
}

fn main(title: &str, noun: &str, screens: &[Screen], note: &Markup) -> Markup {
    html! {
        main {
            h1 { (printable(title)) }
            (note)
            @for Screen { number, contents } in screens {
                section.screen id=(number) {
                    @if screens.len() > 1 { h2.number { (noun) " " (number) } }
                    (contents)
                }
            }
        }
    }
}

/// They are hidden until the script has made them work.
fn controls(noun: &str, first: u64, last: u64, can_play: bool) -> Markup {
    html! {
        nav hidden aria-label={ (noun) "s" } {
            button #back type="button" { "Back" }
            @if can_play { button #play type="button" { "Play" } }
            input #slider type="range" min=(first) max=(last) value=(first) aria-label=(noun);
            output #place for="slider" {}
            button #next type="button" { "Next" }
        }
    }
}
