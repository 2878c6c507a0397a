//! The manual says what the program does.

use std::fs;

use crate::support::{Desk, ROOT, finish};

fn page(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/{name}")).unwrap()
}

/// What `commands` print at 80x24, errors included, each after its prompt.
fn at_80x24(desk: &Desk, arguments: &[&str], commands: &str) -> String {
    let mut command = desk.command(arguments);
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
        let (desk, text, mut typed) = (Desk::new(), page(&name), String::new());
        for sample in fs::read_dir(format!("{ROOT}/docs/samples")).unwrap().map(Result::unwrap) {
            desk.write(sample.file_name().to_str().unwrap(), fs::read(sample.path()).unwrap());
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
                    at_80x24(&desk, &call.split(' ').collect::<Vec<_>>(), "")
                )
            } else {
                let is_prompt = |prompt: &str| {
                    prompt == "mazesh" || prompt.contains(':') && !prompt.contains(' ')
                };
                let commands = block.lines().filter_map(|line| {
                    line.split_once("> ").filter(|(prompt, _)| is_prompt(prompt))
                });
                typed.extend(commands.map(|(_, command)| format!("{command}\n")));
                at_80x24(&desk, &["--echo"], &typed)
            };
            assert!(real.ends_with(block), "{name} has:\n{block}\nbut mazesh prints:\n{real}");
            checked += 1;
        }
    }
    assert!(checked >= 5);
}

#[test]
fn the_manual_lists_every_command_as_help_has_it() {
    let desk = Desk::with("mine.txt", "solvable");
    let overview = at_80x24(&desk, &[], "help");
    assert!(overview.lines().count() <= 22 && overview.lines().all(|line| line.len() <= 80));

    let manual = page("docs/commands.md");
    let rows = manual.split("\n## ").nth(1).unwrap().lines().filter(|line| line.starts_with("| `"));
    let mut documented = Vec::new();
    for row in rows {
        let name = row[3..].split(['`', ' ']).next().unwrap();
        let help = at_80x24(&desk, &[], &format!("help {name}"));
        let lines: Vec<&str> = help.lines().collect();
        assert_eq!(row, format!("| `{}` | {} |", lines[0].replace('|', "\\|"), lines[1].trim()));
        assert!(lines.len() <= 22, "{help}");
        let example = lines.last().unwrap().strip_prefix("Example: ").unwrap();
        let ran = desk.run(&[
            "-c",
            &format!("load yard; hunt seed=1; {}", example.replace(" match=visit", "")),
        ]);
        assert!(ran.status == 0 || name == "quiz", "{example}: {}", ran.err);
        documented.push(name);
    }
    let core = overview.lines().skip(1).take(7).map(|line| line.split_whitespace().next().unwrap());
    let others = overview
        .lines()
        .skip(9)
        .take_while(|line| !line.is_empty())
        .flat_map(|line| line.split_whitespace().skip(1));
    assert_eq!(documented, core.chain(others).collect::<Vec<_>>());
}

#[cfg(unix)]
#[test]
fn the_autograder_in_the_guide_grades() {
    let guide = page("docs/teaching.md");
    let script = guide.split("```sh\n#!/bin/sh\n").nth(1).unwrap().split("```").next().unwrap();
    assert!(script.lines().count() < 10);
    let desk = Desk::with("submissions/right/solve", "#!/bin/sh\nmazesh solve \"$1\"");
    desk.write("submissions/lazy/solve", "#!/bin/sh\necho solvable");
    let folder = std::path::Path::new(crate::support::BINARY).parent().unwrap().display();
    let setup = format!(
        "PATH='{folder}':$PATH; chmod +x submissions/*/solve; timeout() {{ shift; \"$@\"; }}"
    );
    let output = std::process::Command::new("sh")
        .args(["-c", &format!("{setup}\n{script}")])
        .current_dir(desk.path(""))
        .output()
        .unwrap();
    let rows = String::from_utf8(output.stdout).unwrap();
    crate::support::assert_has(&rows, "lazy/island.out   wrong");
    assert_eq!(rows.matches(" correct ").count(), 5, "{rows}");
}
