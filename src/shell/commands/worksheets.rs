//! `save worksheet`: one sheet, or one for each student.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::contents::Contents;
use super::generate::Seed;
use crate::format;
use crate::interrupt::interruptible;
use crate::render::html::page::PageKind;
use crate::render::{html, markdown};
use crate::report::Worksheet;
use crate::search::{Order, Search, Settings};
use crate::shell::failure::{CommandResult, Stop, fail};
use crate::shell::files;
use crate::shell::state::Shell;
use crate::shell::words::{Parsed, Words};
use crate::text::{counted, shortened};
use crate::view::demo::worksheet::of_queue;
use crate::view::worksheet::{Sheet, of_search};

const LONGEST_LIST: usize = 4 << 20;
/// The sheets of one file are in memory together.
const MOST_MEBIBYTES: usize = 256;

#[derive(Clone, Default)]
pub struct Request {
    pub sheet: Sheet,
    seed: Option<Seed>,
    /// The name of the file that lists them.
    names: Option<String>,
}

impl Request {
    pub const fn page_kind(&self) -> PageKind {
        match self.sheet {
            Sheet::Blank => PageKind::Worksheet,
            Sheet::Key => PageKind::Key,
        }
    }

    pub fn take(words: &mut Words<'_>) -> Parsed<Self> {
        let mut request = Self::default();
        loop {
            let word = words.peek().unwrap_or_default();
            if words.flag("key") {
                request.sheet = Sheet::Key;
            } else if let Some(seed) = words.option("seed") {
                if seed.trim().is_empty() {
                    return Err(words.expected(word, "a number or a name"));
                }
                request.seed = Some(Seed::of_name(format::tidied_name(seed)));
            } else if let Some(list) = words.option("names") {
                if list.is_empty() {
                    return Err(words.expected(word, "a file of names, as in names=class.csv"));
                }
                request.names = Some(list.into());
            } else {
                return Ok(request);
            }
            if request.seed.is_some() && request.names.is_some() {
                return Err(
                    words.error(word, "each name is a seed, so give names= or seed=, but not both")
                );
            }
        }
    }
}

pub fn contents(shell: &Shell, request: &Request, path: &Path) -> CommandResult<Contents<'static>> {
    let (seeds, warnings) = match &request.names {
        Some(list) => read_seeds(shell, list)?,
        None => (vec![request.seed.clone()], Vec::new()),
    };
    let (sheet, host, is_html) = (request.sheet, &*shell.host, files::is_html(path));
    let (mut text, mut title) = (String::new(), String::new());
    for seed in interruptible(host, "sheet", &seeds) {
        let seed = seed?.as_ref();
        let name = seed.map(|seed| &seed.as_typed);
        let name = name.filter(|name| request.names.is_some() || name.parse::<u64>().is_err());
        let mut worksheet = one(shell, seed, sheet, name.is_some())?;
        if name.is_none() && sheet == Sheet::Blank {
            worksheet.ask_for_a_name();
        }
        if is_html {
            text += &html::worksheet::draw(&worksheet, host)?;
        } else {
            text += if text.is_empty() { "" } else { markdown::PAGE_BREAK };
            text += &markdown::worksheet(&worksheet, host)?;
        }
        if text.len() > MOST_MEBIBYTES << 20 {
            return Err(fail(format!(
                "these sheets are over the limit of {MOST_MEBIBYTES} MiB; use a smaller maze, or fewer names"
            )));
        }
        title = if seeds.len() == 1 { worksheet.title } else { sheet.title().into() };
    }
    if is_html {
        text = html::worksheet::document(&title, request.page_kind(), text);
    }
    let noun = match (seeds.len(), sheet) {
        (1, Sheet::Blank) => "a worksheet".into(),
        (1, Sheet::Key) => "the answer key".into(),
        (count, _) => counted(count, &sheet.title().to_lowercase()),
    };
    let varies_order = seeds.iter().any(Option::is_some)
        && shell.session.active_demo().is_none()
        && shell.session.loaded()?.unedited_recipe().is_none();
    let remark = varies_order.then_some(
        "The maze is always the same, and the seed or name chooses the order of the neighbours, so there are at most 24 different sheets. For different mazes, use `generate` first.",
    );
    Ok(Contents { warnings, remark, ..Contents::text(noun, text) })
}

fn read_seeds(shell: &Shell, list: &str) -> CommandResult<(Vec<Option<Seed>>, Vec<String>)> {
    let bytes =
        shell.find(list.as_ref(), &[])?.read(&*shell.host, list, LONGEST_LIST + 1, |_| Ok(()))?;
    if bytes.len() > LONGEST_LIST {
        let limit = LONGEST_LIST >> 20;
        return Err(fail(format!("{list} is over the limit of {limit} MiB for a list of names")));
    }
    let read = format::read_names(&bytes, files::extension(list.as_ref()) == "csv")
        .map_err(|fault| fail(format!("{list}: {fault}")))?;
    let (mut seeds, mut warnings, mut first_lines) = (Vec::new(), read.warnings, HashMap::new());
    for (line, name) in read.names {
        let seed = Seed::of_name(name);
        let first = *first_lines.entry(seed.number).or_insert(line);
        if first != line {
            let name = shortened(&seed.as_typed);
            warnings.push(format!(
                "line {line}: {name} is also on line {first}, so two sheets are the same"
            ));
        }
        seeds.push(Some(seed));
    }
    Ok((seeds, warnings.iter().map(|warning| format!("{list}: {warning}")).collect()))
}

/// A `seed` chooses the questions on a queue, or a maze like the generated one, or else the order of the neighbours.
fn one(
    shell: &Shell,
    seed: Option<&Seed>,
    sheet: Sheet,
    is_a_name: bool,
) -> CommandResult<Worksheet> {
    let (session, notation) = (&shell.session, shell.session.appearance.notation);
    let title = |subject: &str| match seed {
        Some(seed) if is_a_name => seed.as_typed.clone(),
        Some(seed) => format!("{subject}, seed {}", seed.as_typed),
        None => subject.into(),
    };
    if let Some(demo) = session.active_demo() {
        let (spec, number) = (demo.queue().spec(), seed.map_or(1, |seed| seed.number));
        return Ok(of_queue(
            &title(&format!("{} queue", spec.kind().name())),
            spec,
            number,
            sheet,
            notation,
        ));
    }
    let (loaded, search) = (session.loaded()?, session.search()?);
    let sheet_of = |subject: &str, search: &Search| {
        of_search(&title(subject), search, sheet, notation)
            .map_err(|refusal| fail(refusal.to_string()))
    };
    let Some(seed) = seed else { return sheet_of(&loaded.name, search) };
    let with_seed = || {
        let (subject, maze, settings) = match loaded.unedited_recipe() {
            Some(recipe) => {
                let maze = Arc::new(recipe.generate(seed.number, &*shell.host)?);
                (recipe.style.name(), maze, session.settings)
            }
            None => {
                let orders: Vec<Order> = Order::all().collect();
                let order = orders[(seed.number % orders.len() as u64) as usize];
                (&*loaded.name, loaded.maze.clone(), Settings { order, ..session.settings })
            }
        };
        sheet_of(
            subject,
            &Search::try_new(maze, settings)?.ok_or_else(|| fail(loaded.what_is_missing()))?,
        )
    };
    with_seed().map_err(|stop| match stop {
        Stop::Failed(failure) => {
            fail(format!("for {}: {}", shortened(&seed.as_typed), failure.message))
        }
        other => other,
    })
}
