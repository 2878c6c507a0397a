//! The size of a room.

use crate::support::{TestFolder, assert_has};

#[test]
fn in_a_pipe_auto_is_normal_and_the_others_can_be_asked_for() {
    let drawn = |zoom: &str| {
        let text = TestFolder::new().text(&format!("set zoom {zoom}; load yard; echo ---; run"));
        text.split_once("---").unwrap().1.to_owned()
    };
    assert_eq!(drawn("auto"), drawn("normal"));
    assert_has(&drawn("small"), "    xo•••#q\n");
    assert!(drawn("large").lines().count() > 2 * drawn("normal").lines().count());
}

#[test]
fn any_shape_of_maze_can_be_drawn_small_and_large() {
    for maze in [
        "new 2x1",
        "new 1x5000",
        "new 5000x1",
        "generate 301x201 seed=1",
        "load vault",
        "load marsh",
    ] {
        for zoom in ["small", "large"] {
            let commands = format!(
                "set zoom {zoom}; {maze}; step 9; show path; show distance; next; run; compare frontier stack"
            );
            let ran = TestFolder::new().run(&["--color", "always", "-c", &commands]);
            assert_eq!(ran.status, 0, "{commands}: {}", ran.err);
        }
    }
}

#[cfg(unix)]
mod on_a_terminal {
    use crate::pty::Terminal;
    use crate::support::TestFolder;

    fn screen_after(commands: &str, cols: u16, rows: u16) -> String {
        let folder = TestFolder::new();
        let mut terminal = Terminal::open(&folder, &[]);
        let (setup, last) = commands.rsplit_once("; ").unwrap();
        terminal
            .prompts("mazesh>")
            .resize(cols, rows)
            .press(&format!("{setup}; clear; {last}; echo END\r"));
        terminal.sees("\nEND").contents()
    }

    #[test]
    fn a_small_maze_is_drawn_large() {
        let screen = screen_after("load yard; step", 120, 35);
        let rooms: Vec<&str> = screen.lines().filter(|line| line.contains('█')).collect();
        assert!(
            rooms.len() >= 20 && rooms.iter().any(|line| line.chars().count() > 50),
            "{screen}"
        );
        assert!(screen.starts_with("step 1"), "{screen}");
    }

    #[test]
    fn a_large_one_is_drawn_whole_with_both_ends() {
        for (commands, grids) in [
            ("generate 37x19 seed=1; compare frontier stack", 2),
            ("generate 999x801 seed=1; run", 1),
        ] {
            let screen = screen_after(commands, 80, 24);
            let dots: String = screen
                .lines()
                .filter(|line| line.starts_with("    ") && line.contains('▀'))
                .collect();
            assert_eq!(
                [dots.matches('o').count(), dots.matches('*').count()],
                [grids; 2],
                "{screen}"
            );
        }
    }

    #[test]
    fn walls_between_rooms_and_keys_are_still_seen_when_it_is_small() {
        let screen = screen_after("set glyphs ascii; load vault; step", 80, 24);
        let dots: String =
            screen.lines().filter(|line| line.starts_with("    ") && line.contains('#')).collect();
        assert!(dots.matches('#').count() > 100 && dots.contains('k'), "{screen}");
    }

    #[test]
    fn places_in_line_stand_apart() {
        let screen = screen_after("set zoom normal; new 15x13; set entrance 6,7; step 30", 80, 24);
        let rows = screen.lines().filter(|line| line.starts_with("  ") && line.contains(" . "));
        let labels: Vec<&str> = rows.flat_map(str::split_whitespace).collect();
        assert!(labels.contains(&"12") && labels.iter().all(|label| label.len() <= 2), "{screen}");
    }

    #[test]
    fn z_changes_the_zoom_of_an_animation() {
        let folder = TestFolder::new();
        let mut terminal = Terminal::open(&folder, &["yard"]);
        terminal
            .prompts("yard:0>")
            .press("animate 0.1\r")
            .sees("zoom auto")
            .press("z")
            .sees("each dot is one room");
    }
}
