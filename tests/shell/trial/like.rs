//! `--like`: mazes written as a course's own file is.

use super::{SEARCH, assert_correct, mazes_and_warnings, mazes_given, result, test};
use crate::support::{TestFolder, assert_has};

/// Every maze that a program is given `like` the `sample`, and mazesh's warnings.
fn mazes_like(sample: &str, options: &str) -> (Vec<String>, String) {
    let folder = TestFolder::with("sample.txt", sample);
    let (mazes, warnings) = mazes_and_warnings(&folder, &format!("--like sample.txt {options}"));
    assert!(mazes.len() == 24, "{warnings}");
    (mazes, warnings)
}

/// The third maze is 7x5, from corner to corner.
#[test]
fn symbols_header_and_separators_are_kept() {
    let plain = &mazes_given("--assume corners")[2];
    let rows = |cells: &str, gap: &str| -> Vec<String> {
        let spell = |room| cells.chars().nth("o.*#".find(room).unwrap()).unwrap().to_string();
        let row = |row: &str| row.chars().map(spell).collect::<Vec<_>>().join(gap);
        plain.lines().skip(1).map(row).collect()
    };
    let (letters, digits) = (rows("S.E#", "").join("\n"), rows("0001", " ").join("\n"));
    for (sample, options, wanted) in [
        ("2 3\nS.#\n..E\n", "", format!("5 7\n{letters}\n")),
        ("\u{FEFF}3\r\n2\r\nS.#\r\n..E", "", format!("7\n5\n{letters}")),
        (
            "Week 3\nrows: 2, cols: 3\nS.#\n..E\n",
            "",
            format!("Week 3\nrows: 5, cols: 7\n{letters}\n"),
        ),
        ("2,0,1\n0,0,3\n", "", rows("2031", ",").join("\n") + "\n"),
        ("[[2, 0, 1],\n [0, 0, 3]]\n", "", format!("[[{}]]\n", rows("2031", ", ").join("],\n ["))),
        ("4 2\n0 0\n3 1\n0 0 0 1\n1 0 0 0\n", "", format!("7 5\n0 0\n6 4\n{digits}\n")),
        ("0 0 0 1\n1 0 0 0\nstart 1 1\nend 2 4\n", "", format!("{digits}\nstart 1 1\nend 5 7\n")),
        ("1110\n0111\n", "wall=0", rows("1110", "").join("\n") + "\n"),
        ("*..!\n!..$\n", "wall=! entrance=* exit=$", rows("*.$!", "").join("\n") + "\n"),
        (" #####\n     #\n####  ", "", rows("   #", "").join("\n")),
    ] {
        let options = format!("{options} --assume corners");
        assert_eq!(mazes_like(sample, &options).0[2], wanted, "{sample}");
    }
}

#[test]
fn mazes_keep_to_what_the_format_can_say() {
    let is_square = |maze: &String| {
        let rows: Vec<&str> = maze.lines().skip(1).collect();
        rows.len() == rows[0].len()
    };
    assert!(mazes_like("3\nS.#\n...\n#.E\n", "").0.iter().all(is_square));
    let (mazes, warnings) = mazes_like("3 3\nS.#\n...\n#.E\n", "");
    assert!(mazes.iter().all(is_square));
    assert_has(&warnings, "only square mazes");

    // With no ends marked, they are the corners.
    for maze in mazes_like("..#.\n#...\n#.#.\n", "").0 {
        assert!(maze.starts_with('.') && maze.ends_with(".\n"), "{maze}");
    }
    // Or they are the only gaps in the wall, on the sides where the sample has them.
    for maze in mazes_like("# ####\n#    #\n#### #\n", "").0 {
        let rows: Vec<&str> = maze.lines().collect();
        let solid = "#".repeat(rows[0].len() - 2);
        assert_eq!([rows[0], rows[rows.len() - 1]], [format!("# {solid}"), format!("{solid} #")]);
        assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{maze}");
    }
}

#[test]
fn a_program_for_another_format_is_judged_in_it() {
    let translation = r##"
import io, sys
size, *rows = sys.stdin.read().splitlines()
plain = [row.translate(str.maketrans("1023", "#.o*", " ")) for row in rows]
sys.stdin = io.StringIO("\n".join([" ".join(reversed(size.split())), *plain]))
"##;
    let folder = TestFolder::with("search.py", format!("{translation}{SEARCH}"));
    folder.write("course.txt", "2 4\n2 0 0 1\n1 0 0 3\n");
    assert_correct(&result(&folder, "--like course.txt", "search.py path none"));
    let report = test(&folder, "--like course.txt --keep kept", "search.py yes never-W").out;
    assert_has(&report, "The smallest maze that fails:\n  1 2\n  3 2\n");
    assert_eq!(folder.read("kept/failing-maze.txt"), "2 1\n*o\n");
    assert_has(&test(&folder, "", "search.py path none").out, "--like FILE");
}

#[test]
fn a_sample_that_cannot_be_followed_is_refused_before_anything_runs() {
    for (sample, why) in [
        ("+-+-+\n|S  |\n+ + +\n|  G|\n+-+-+\n", "needs a grid or a matrix"),
        ("#..#\n....\n#..#\n", "its entrance and its exit"),
        ("!!!!\n!&?!\n!;;!\n!!!!\n", "Choose the correct options"),
        ("s*x**\nx***x\n**x*e\n", "wall=x floor='*' entrance=s exit=e"),
    ] {
        let folder = TestFolder::with("sample.txt", sample);
        folder.write("mark.py", "open('ran', 'w')");
        let ran = test(&folder, "--like sample.txt", "mark.py");
        assert_has(&ran.err, why);
        assert!(ran.status == 2 && !folder.path("ran").exists());
    }
    let ran =
        test(&TestFolder::with("m.txt", "0 0 1\n1 0 0\n"), "--like m.txt --assume border", "x.py");
    assert_has(&ran.err, "the wall would cover them");
}
