//! The manual says what the program does.

use std::fs;
use std::path::Path;

use crate::support::{ROOT, TestFolder, assert_has, finish};

fn page(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{name}")).unwrap()
}

/// What `commands` print at 80x24, errors included, each after its prompt.
fn at_80x24(folder: &TestFolder, arguments: &[&str], commands: &str) -> String {
    let mut command = folder.command(arguments);
    command.env("COLUMNS", "80").env("LINES", "24");
    let ran = finish(command, commands.as_bytes());
    ran.out + &ran.err
}

/// A `console` block is a call of mazesh, or a stretch of a shell session. The blocks of
/// one page continue each other, after any commands in a comment just above them. The
/// files in `docs/samples` lie in the working folder.
#[test]
fn transcripts_are_real_output() {
    let pages = fs::read_dir(format!("{ROOT}/docs"))
        .unwrap()
        .map(|entry| format!("docs/{}", entry.unwrap().file_name().display()));
    let mut checked = 0;
    for name in pages.filter(|name| name.ends_with(".md")).chain(["README.md".into()]) {
        let (folder, text, mut typed) = (TestFolder::new(), page(&name), String::new());
        for sample in fs::read_dir(format!("{ROOT}/docs/samples")).unwrap().map(Result::unwrap) {
            folder.write(sample.file_name().to_str().unwrap(), fs::read(sample.path()).unwrap());
        }
        let pieces: Vec<&str> = text.split("```console\n").collect();
        for (above, block) in pieces.iter().zip(&pieces[1..]) {
            let block = block.split("```").next().unwrap();
            let setup = above.strip_suffix(" -->\n").and_then(|above| above.rsplit("<!-- ").next());
            typed.extend(setup.map(|commands| format!("{commands}\n")));
            let real = if let Some(call) = block.strip_prefix("$ mazesh ") {
                let call = call.lines().next().unwrap();
                format!(
                    "$ mazesh {call}\n{}",
                    at_80x24(&folder, &call.replace('"', "").split(' ').collect::<Vec<_>>(), "")
                )
            } else {
                let is_prompt = |prompt: &str| {
                    ["mazesh", "demo"].contains(&prompt)
                        || prompt.contains(':') && !prompt.contains(' ')
                };
                let commands = block.lines().filter_map(|line| {
                    line.split_once("> ").filter(|(prompt, _)| is_prompt(prompt))
                });
                typed.extend(commands.map(|(_, command)| format!("{command}\n")));
                at_80x24(&folder, &["--echo"], &typed)
            };
            assert!(real.ends_with(block), "{name} has:\n{block}\nbut mazesh prints:\n{real}");
            checked += 1;
        }
    }
    assert!(checked >= 5);
}

#[test]
fn the_manual_lists_every_command_as_help_has_it() {
    let folder = TestFolder::with("mine.txt", "solvable");
    let manual = page("docs/commands.md");
    let rows = manual
        .split("\n## All the commands")
        .nth(1)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with("| `"));
    let mut documented = Vec::new();
    for row in rows {
        let name = row[3..].split(['`', ' ']).next().unwrap();
        let help = at_80x24(&folder, &[], &format!("help {name}"));
        let lines: Vec<&str> = help.lines().collect();
        assert_eq!(row, format!("| `{}` | {} |", lines[0].replace('|', "\\|"), lines[1].trim()));
        assert!(lines.len() <= 22, "{help}");
        let example = lines.last().unwrap().strip_prefix("Example: ").unwrap();
        let ran = folder.run(&[
            "-c",
            &format!("load yard; hunt seed=1; {}", example.replace(" match=visit", "")),
        ]);
        assert!(
            ran.status == 0 || ["quiz", "edit", "resume"].contains(&name),
            "{example}: {}",
            ran.err
        );
        documented.push(name);
    }
    let all = at_80x24(&folder, &[], "help all");
    let groups = all.lines().take_while(|line| !line.is_empty());
    let listed: Vec<&str> = groups.flat_map(|line| line.split_whitespace().skip(1)).collect();
    assert_eq!(documented, listed);
}

#[test]
fn the_code_that_the_design_quotes_is_the_real_code() {
    let trimmed = |code: &str| code.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let sources = trimmed(&(page("src/search/algorithm.rs") + &page("src/queue/linked.rs")));
    let design = page("docs/design.md");
    let quotes: Vec<&str> =
        design.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(quotes.len(), 2);
    for quote in quotes {
        assert!(sources.contains(&trimmed(quote)), "the source no longer has:\n{quote}");
    }
}

/// The path of each file and folder under `folder`. A folder's path ends with `/`.
fn paths_under(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let paths = entries.filter(|entry| entry.file_name() != "node_modules").flat_map(|entry| {
        let path = format!("{folder}{}", entry.file_name().display());
        if entry.path().is_dir() {
            [paths_under(&format!("{path}/")), vec![format!("{path}/")]].concat()
        } else {
            vec![path]
        }
    });
    paths.collect()
}

#[test]
fn the_files_that_the_design_names_exist() {
    let paths = ["src", "tests"].map(|top| paths_under(&format!("{ROOT}/{top}/"))).concat();
    let design = page("docs/design.md");
    let names: Vec<&str> = design
        .split('`')
        .filter(|name| name.ends_with(".rs") || name.ends_with('/'))
        .filter(|name| !name.contains(' ') && *name != "src/")
        .collect();
    assert!(names.len() > 50);
    for name in names {
        assert!(paths.iter().any(|path| path.ends_with(&format!("/{name}"))), "there is no {name}");
    }
}

/// The Rust of the module at `path`, with all that is under it.
fn source_of(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(_) if path.ends_with("node_modules") => String::new(),
        Ok(entries) => entries.map(|entry| source_of(&entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|ending| ending == "rs") => {
            fs::read_to_string(path).unwrap()
        }
        Err(_) => String::new(),
    }
}

#[test]
fn each_module_uses_only_what_the_design_allows() {
    let design = page("docs/design.md");
    let table = design.lines().skip_while(|line| !line.starts_with("| In `src/`")).skip(2);
    let mut above = String::new();
    for row in table.take_while(|line| line.starts_with('|')) {
        let cells: Vec<&str> = row.split('|').map(str::trim).collect();
        let path = cells[1].trim_matches('`');
        let name = format!("`{}`", path.trim_end_matches('/').trim_end_matches(".rs"));
        let allowed = if cells[3] == "all above" { &above } else { cells[3] };
        for usage in source_of(&Path::new(ROOT).join("src").join(path)).split("crate::").skip(1) {
            let ending = if usage.starts_with('{') { "}" } else { "}:;,<) (]" };
            let list = usage.split(|symbol| ending.contains(symbol)).next().unwrap();
            for used in list.split(['{', ',', ' ']).filter(|used| !used.is_empty()) {
                let used = format!("`{used}`");
                assert!(used == name || allowed.contains(&used), "{name} uses {used}");
            }
        }
        above += &name;
    }
    assert_has(&above, "`web`");
}
