//! `help` and `examples`.

use crate::shell::examples::{self, Example};
use crate::shell::table::{COMMANDS, Group, Spec};
use crate::shell::{Done, Shell};
use crate::view::{Line, Style, Text};

fn entry(name: &str, width: usize, about: &str) -> Line {
    Line::plain("  ").and(Style::Command, name).padded(width + 4).then(about)
}

fn overview() -> Text {
    let in_group = |group| COMMANDS.iter().filter(move |spec| spec.group == group);
    let mut text = vec![Line::new(Style::Strong, "The search")];
    text.extend(in_group(Group::Core).map(|spec| {
        let brief =
            spec.usage.trim_end_matches(" [OPTION=VALUE ...]").trim_end_matches(" [at ROOM] [all]");
        entry(brief, 20, spec.summary)
    }));
    text.push(Line::default());
    text.extend(Group::OTHERS.map(|(group, title)| {
        let names: Vec<&str> = in_group(group).map(|spec| spec.name).collect();
        Line::new(Style::Strong, title).padded(11).and(Style::Command, names.join("  "))
    }));
    text.push(Line::default());
    text.push(Line::prose("`help COMMAND` explains one, with an example. Tab completes."));
    text.push(Line::plain("A room is ROW,COL, counted from 0,0 at the top left."));
    text
}

fn page(spec: &Spec) -> Text {
    let mut text =
        vec![Line::new(Style::Command, spec.usage), Line::plain(format!("  {}", spec.summary))];
    text.extend((!spec.details.is_empty()).then(Line::default));
    text.extend(spec.details.lines().map(Line::prose));
    text.extend([Line::default(), Line::plain("Example: ").and(Style::Command, spec.example)]);
    text
}

impl Shell {
    pub(super) fn help(&mut self, topic: Option<&Spec>) -> Done {
        self.console.tell(|_| topic.map_or_else(overview, page));
        Ok(())
    }

    pub(super) fn examples(&mut self) -> Done {
        let section = |title: &str, examples: &'static [Example]| {
            [Line::prose(title)]
                .into_iter()
                .chain(examples.iter().map(|example| entry(example.name(), 11, example.about)))
        };
        let mazes = section("Mazes, for `load NAME`", examples::MAZES);
        self.console
            .tell(|_| mazes.chain(section("Lessons, for `source NAME`", examples::SCRIPTS)));
        Ok(())
    }
}
