//! The arguments of the commands that have more than one.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::time::Duration;

use super::command::{BreakAction, Change, Command, HuntWishes, QueueView, Saving};
use super::grammar::{Parsed, Words, unquoted};
use super::json;
use crate::format::{Format, ReadOptions, Symbols};
use crate::generate::MazeStyle;
use crate::lesson::{CheckOptions, Part};
use crate::maze::{Coordinates, Direction};
use crate::search::{Breakpoint, Order, Setting};
use crate::text;
use crate::view::{Framing, View};

pub fn load(words: &mut Words<'_>) -> Parsed<Command> {
    let name = words.file("a file or an example, as in `load yard`")?;
    let mut options = ReadOptions::default();
    loop {
        if let Some(format) = words.option("format") {
            options.format = Some(words.choice(format, &Format::ALL)?);
        } else if let Some(way) = words.option("coords") {
            options.coordinates = Some(words.choice(way, &Coordinates::ALL)?);
        } else if let Some(scale) = words.option("scale") {
            options.scale =
                Some(words.number_in::<NonZeroU32>(scale, "a scale of 1 or more")?.get());
        } else if let Some((role, symbols)) =
            Symbols::ROLES.iter().find_map(|role| Some((role, words.option(role)?)))
        {
            if symbols.is_empty() {
                return Err(words.expected(symbols, "a symbol; write a space as \" \""));
            }
            options.symbols.set(role, symbols);
            if let Some(symbol) = options.symbols.clash() {
                return Err(words.error(
                    symbols,
                    format!("'{symbol}' cannot be a wall and also something else"),
                ));
            }
        } else {
            return Ok(Command::Load(name, options));
        }
    }
}

pub fn show(words: &mut Words<'_>) -> Parsed<Command> {
    let views = [
        ("explored", View::Explored),
        ("path", View::Path),
        ("distance", View::Distance),
        ("order", View::Order),
        ("parents", View::Parents),
    ];
    let (mut view, mut framing) = (None, Framing::default());
    loop {
        if words.flag("at") {
            framing.at = Some(words.room()?);
        } else if words.flag("all") {
            framing.all = true;
        } else if view.is_none()
            && let Some(named) = words.keyword(&views)
        {
            view = Some(named);
        } else {
            return Ok(Command::Show(view.unwrap_or_default(), framing));
        }
    }
}

pub fn queue(words: &mut Words<'_>) -> Parsed<Command> {
    let named =
        words.keyword(&[("all", QueueView::First(usize::MAX)), ("nodes", QueueView::Nodes)]);
    Ok(Command::Queue(match named {
        Some(view) => view,
        None if words.is_at_number() => QueueView::First(words.number("how many rooms")?),
        None => QueueView::Screenful,
    }))
}

pub fn save(words: &mut Words<'_>) -> Parsed<Command> {
    let kinds = [
        ("maze", Saving::Maze),
        ("explored", Saving::Explored),
        ("path", Saving::Path),
        ("trace", Saving::Trace),
        ("script", Saving::Script),
    ];
    let (first, kind) = (words.peek(), words.keyword(&kinds));
    let name = words.file("the name of the file to write")?;
    if let (Some(first), None, Some(_)) = (first, kind, words.peek()) {
        words.choice(first, &kinds)?;
    }
    Ok(Command::Save(kind.unwrap_or(Saving::Search), name))
}

pub fn set(words: &mut Words<'_>) -> Parsed<Command> {
    Ok(Command::Set(words.peek().map(|_| change(words, &SETTINGS)).transpose()?))
}

pub fn compare(words: &mut Words<'_>) -> Parsed<Command> {
    let mut changes = Vec::new();
    while changes.is_empty() || words.peek().is_some() {
        changes.push(change(words, &SETTINGS[..SETTINGS.len() - DISPLAY_SETTINGS])?);
    }
    Ok(Command::Compare(changes))
}

type ValueParser = fn(&mut Words<'_>) -> Parsed<Change>;

/// The last this many of the settings only change the display.
const DISPLAY_SETTINGS: usize = 2;
const SETTINGS: [(&str, ValueParser); 8] = [
    ("order", |words| {
        let word = words.take();
        let order = Order::parse(word)
            .ok_or_else(|| words.expected(word, "N, E, S and W once each, as in NSWE"))?;
        Ok(Change::Search(Setting::Order(order)))
    }),
    ("frontier", |words| search_setting(words, "frontier")),
    ("mark", |words| search_setting(words, "mark")),
    ("repeats", |words| search_setting(words, "repeats")),
    ("entrance", |words| words.room().map(Change::Entrance)),
    ("exit", |words| words.room().map(Change::Exit)),
    ("glyphs", |words| one_of(words, &[("unicode", false), ("ascii", true)]).map(Change::Ascii)),
    ("legend", |words| one_of(words, &[("on", true), ("off", false)]).map(Change::Legend)),
];

fn one_of<T: Copy>(words: &mut Words<'_>, choices: &[(&str, T)]) -> Parsed<T> {
    let word = words.take();
    words.choice(word, choices)
}

fn change(words: &mut Words<'_>, settings: &[(&str, ValueParser)]) -> Parsed<Change> {
    one_of(words, settings)?(words)
}

fn search_setting(words: &mut Words<'_>, name: &str) -> Parsed<Change> {
    let values = Setting::CHOICES.iter().filter(|choice| choice.0 == name);
    let values: Vec<_> = values.map(|&(_, value, setting)| (value, setting)).collect();
    one_of(words, &values).map(Change::Search)
}

pub fn breakpoint(words: &mut Words<'_>) -> Parsed<Command> {
    let action = if words.flag("delete") {
        if words.flag("all") {
            BreakAction::DeleteAll
        } else {
            BreakAction::Delete(words.number("`all`, or a breakpoint's number")?)
        }
    } else if words.flag("enqueue") {
        BreakAction::Add(Breakpoint::Enqueue(words.room()?))
    } else if words.flag("dequeue") || words.is_at_number() {
        BreakAction::Add(Breakpoint::Dequeue(words.room()?))
    } else if words.flag("distance") {
        BreakAction::Add(Breakpoint::Distance(words.number("a distance")?))
    } else if words.flag("queue") {
        BreakAction::Add(Breakpoint::QueueLength(words.number("a queue length")?))
    } else {
        words.flag("list");
        BreakAction::List
    };
    Ok(Command::Break(action))
}

fn decimal(words: &mut Words<'_>, range: RangeInclusive<f64>, what: &str) -> Parsed<Option<f64>> {
    let Some(word) = words.peek() else { return Ok(None) };
    let value = words.take().parse().ok().filter(|value| range.contains(value));
    value.map(Some).ok_or_else(|| {
        words.expected(word, &format!("{what}, from {} to {}", range.start(), range.end()))
    })
}

pub fn animate(words: &mut Words<'_>) -> Parsed<Command> {
    decimal(words, 0.1..=1e9, "steps a second").map(Command::Animate)
}

pub fn pause(words: &mut Words<'_>) -> Parsed<Command> {
    Ok(Command::Pause(decimal(words, 0.0..=86_400.0, "seconds")?.map(Duration::from_secs_f64)))
}

pub fn edit(words: &mut Words<'_>, is_wall: bool) -> Parsed<Command> {
    let room = words.room()?;
    let sides = Direction::ALL.map(|side| (&side.name()[..1], side));
    Ok(Command::Edit { room, side: words.keyword(&sides), is_wall })
}

fn seed(words: &mut Words<'_>) -> Parsed<Option<u64>> {
    words.option("seed").map(|seed| words.number_in(seed, "a seed")).transpose()
}

pub fn generate(words: &mut Words<'_>) -> Parsed<Command> {
    let (size, mut style, mut chosen) = (words.size()?, MazeStyle::Loops, None);
    loop {
        if let Some(name) = words.option("style") {
            style = words.choice(name, &MazeStyle::ALL)?;
        } else if let Some(seed) = seed(words)? {
            chosen = Some(seed);
        } else {
            return Ok(Command::Generate { size, style, seed: chosen });
        }
    }
}

pub fn hunt(words: &mut Words<'_>) -> Parsed<Command> {
    let mut wishes = HuntWishes::default();
    loop {
        if words.is_at_number() {
            wishes.size = Some(words.size()?);
        } else if let Some(count) = words.option("monsters") {
            wishes.monsters = Some(words.number_in(count, "how many monsters")?);
        } else if let Some(seed) = seed(words)? {
            wishes.seed = Some(seed);
        } else if words.flag("chase") {
            wishes.chase = true;
        } else if words.flag("new") {
            wishes.anew = true;
        } else {
            return Ok(Command::Hunt(wishes));
        }
    }
}

pub fn go(words: &mut Words<'_>) -> Parsed<Command> {
    let expected = "moves as compass letters, as in `go NNE`";
    let mut moves = Vec::new();
    while moves.is_empty() || words.peek().is_some() {
        if let Some(side) = words.keyword(&Direction::ALL.map(|side| (side.name(), side))) {
            moves.push(side);
            continue;
        }
        let word = words.take();
        if word.is_empty() {
            return Err(words.expected(word, expected));
        }
        for (letter, place) in word.chars().zip(word.matches(|_| true)) {
            moves.push(
                Direction::from_letter(letter).ok_or_else(|| words.expected(place, expected))?,
            );
        }
    }
    Ok(Command::Go(moves))
}

pub fn check(words: &mut Words<'_>) -> Parsed<Command> {
    let parts = [Part::Order, Part::Path, Part::Explored].map(|part| (part.name(), part));
    let mut options = CheckOptions { only: words.keyword(&parts), ..CheckOptions::default() };
    let name = words.file("the file that holds your program's output")?;
    loop {
        if words.flag("strict") {
            options.strict = true;
        } else if let Some(wanted) = words.option("match") {
            options.matching = Some(wanted.to_owned());
        } else {
            return Ok(Command::Check(name, options));
        }
    }
}

pub fn quiz(words: &mut Words<'_>) -> Parsed<Command> {
    let first = seed(words)?;
    let questions = if words.is_at_number() { words.number("how many questions")? } else { 5 };
    Ok(Command::Quiz { questions, seed: seed(words)?.or(first) })
}

pub fn expect(words: &mut Words<'_>) -> Parsed<Command> {
    let field = one_of(words, &json::FIELDS.map(|field| (field, field)))?.to_owned();
    match words.take_rest() {
        missing @ "" => {
            Err(words.expected(missing, &format!("the value that {field} should have")))
        }
        value => Ok(Command::Expect { field, value: text::printable(unquoted(value)).into() }),
    }
}
