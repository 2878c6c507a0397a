//! Files as people really save them. In these tests `/` ends a line.

use serde_json::Value;

use crate::support::{Desk, assert_has, strings, utf16};

const THESEUS: &str = "...#../.#.#*#/.#.#.#/o#....";

fn lines(text: &str) -> String {
    text.replace('/', "\n") + "\n"
}

/// The grid that `bytes` load as, or the error, and the warnings.
fn read(bytes: &[u8], options: &str) -> (String, String) {
    let objects =
        Desk::with("m", bytes).run(&["--json", "-c", &format!("load m {options}; show")]).objects();
    let grid = objects
        .get(1)
        .map_or_else(|| objects[0]["error"].to_string(), |shown| strings(&shown["grid"]).join("/"));
    (grid, strings(&objects[0]["warnings"]).join("\n"))
}

fn assert_all_read(cases: &[(&str, &str)]) {
    let misread =
        cases.iter().map(|&(file, wanted)| (file, wanted, read(lines(file).as_bytes(), "").0));
    let misread: Vec<_> = misread.filter(|(_, wanted, found)| wanted != found).collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

fn assert_all_refused(cases: &[(&str, &str)]) {
    let results =
        cases.iter().map(|&(file, wanted)| (file, wanted, read(lines(file).as_bytes(), "").0));
    let missed: Vec<_> = results.filter(|(_, wanted, found)| !found.contains(wanted)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
}

#[test]
fn legends_are_known_or_inferred() {
    let wanted = "#####/#o..#/###.#/#*..#/#####";
    let legends = [
        "#.o*", "#.O*", "#.SE", "# AB", "% P.", "*.SG", "X.SF", "W.sg", "+ SE", "* SG", "█ SE",
        "█.o*", "#_SG", "X-BE", "H.SE", "#OSG", "⬛⬜SE",
    ];
    let files: Vec<String> = legends
        .iter()
        .map(|legend| {
            wanted
                .chars()
                .map(|symbol| {
                    "#.o*".find(symbol).map_or(symbol, |role| legend.chars().nth(role).unwrap())
                })
                .collect()
        })
        .collect();
    assert_all_read(&files.iter().map(|file| (file.as_str(), wanted)).collect::<Vec<_>>());
    assert_all_read(&[
        ("-@-/---", "o#./..*"),
        ("type octile/height 2/width 3/map/.T./G@S", ".#./.#."),
        ("xxx#../x#x#*#/x#x#x#/o#xxxx", THESEUS),
        ("oxx/xx./x.*", "o../.../..*"),
        ("***/o.*/*..", "###/o.#/#.."),
        ("o.*/..*", "o.*/..*"),
        ("#.#/...", "#.#/..."),
    ]);
    assert_eq!(read(b"abb\ncbd", "wall=a floor=b entrance=c exit=d").0, "#../o.*");
    assert_eq!(read(b".##\nS#E", "wall=.").0, "#../o.*");
    assert_has(&read(b"XXX\nS.F", "").1, "assumed wall=X floor=. entrance=S exit=F");
}

#[test]
fn where_space_is_floor_a_space_is_a_room() {
    assert_all_read(&[
        ("  #B/A/####", "..#*/o.../####"),
        ("  ###/  A B/  ###", "..###/..o.*/..###"),
        ("####   /A  B /####", "####/o..*/####"),
        ("A#//#B", "o#/../#*"),
        ("3 2/A#/ B", "o#./.*."),
        ("   /A#B/###", ".../o#*/###"),
        ("# # #/A   B/# # #", "#.#.#/o...*/#.#.#"),
        ("#,#,#/S,,E/#,#,#", "###/o.*/###"),
    ]);
}

#[test]
fn matrices() {
    let wanted = "o.#/#../#.*";
    let files = [
        "001/100/100",
        "0 0 1/1 0 0/1 0 0",
        "0\t0\t1/1\t0\t0/1\t0\t0",
        "0,0,1/1,0,0/1,0,0",
        "0;0;1/1;0;0/1;0;0",
        "3 3/001/100/100",
        "3/0 0 1/1 0 0/1 0 0",
        "3/3/001/100/100",
        "3,3,/0,0,1/1,0,0/1,0,0",
        "3x3/0 0 1/1 0 0/1 0 0",
        "Maze,,/\"0\",\"0\",\"1\"/1,0,0/1,0,0/,,",
        "S01/100/10E",
        "S 0 1/1 0 0/1 0 G",
        "3 3/S 0 1/1 0 0/1 0 E",
        "2 0 1/1 0 0/1 0 3",
        "[[0,0,1],[1,0,0],[1,0,0]]",
        "maze = [/  [0, 0, 1],  # top/  [1, 0, 0],/  [1, 0, 0],/]",
        "[[0 0 1]/ [1 0 0]/ [1 0 0]]",
        "int[][] maze = {/{0,0,1},/{1,0,0},/{1,0,0}/};",
        "int m[3][3] = {{0,0,1},{1,0,0},{1,0,0}};",
        "[0, 0, 1]/[1, 0, 0]/[1, 0, 0]",
        "[/ [/ 0,/ 0,/ 1/ ],/ [1,0,0],[1,0,0]]",
        "[['S',0,1],[1,0,0],[1,0,'E']]",
        "0.0 0.0 1.0/1.0 0.0 0.0/1.0 0.0 0.0",
        "{\"maze\": [[0,0,1],[1,0,0],[1,0,0]], \"start\": [0,0], \"end\": [2,2]}",
        "3 3/0 0/2 2/001/100/100",
    ];
    assert_all_read(&files.map(|file| (file, wanted)));
    assert_all_read(&[
        ("110/010/011", "o.#/#.#/#.*"),
        ("111/101/111", "###/#.#/###"),
        ("1000/1101/0100/1111", "o###/..#./#.##/...*"),
        ("2 2/0 1/0 0", "o#/.*"),
        ("2 3/0 0/1 1/0 0/0 0/0 0", "o./.*/.."),
        ("0 1/0 0/1 0", "o#/../#*"),
    ]);
    assert_eq!(read(b"111\n101\n111", "wall=0").0, "o../.#./..*");
    assert_eq!(read(b"110\n010\n011", "wall=1").0, "##./.#./.##");
}

#[test]
fn a_matrix_may_have_a_floor_symbol_outside_ascii() {
    assert_eq!(read("é11\n11é".as_bytes(), "format=matrix floor=é").0, "o##/##*");
}

#[test]
fn a_remark_can_say_which_digit_is_wall() {
    for remark in ["0 = wall, 1 = open", "1 = path, 0 = wall", "open: 1, wall: 0", "# 0 is a wall"]
    {
        assert_all_read(&[(&format!("{remark}/0 S 0/1 1 E"), "#o#/..*")]);
    }
}

#[test]
fn rows_in_quotes_and_in_spreadsheets() {
    let files = [
        "maze = [/  \"S.#\",/  \"#.E\",/]",
        "[\"S.#\", \"#.E\"]",
        "[['S',' ','#'],/ ['#',' ','E']]",
        "m = ['001',/'100']",
        "S\t\t#/#\t\tE",
        "Maze/===/S.#/#.E",
    ];
    assert_all_read(&files.map(|file| (file, "o.#/#.*")));
    assert_has(&read(b"Maze 1\n---\nS-#\n#-E", "").1, "line 2: read as a row");
    assert_has(&read(b"####\n#S#\n# E#\n####", "").1, "line 2: a short row");
}

#[test]
fn line_drawings() {
    let wanted = "#####/#o..#/###.#/#*..#/#####";
    let files = [
        "+--+--+/|S    |/+--+  +/|G    |/+--+--+",
        "+---+---+/| S     |/+---+   +/| E     |/+---+---+",
        "+-+-+/|S  |/+-+ +/|F  |/+-+-+",
        "o---o---o/| S     |/o---o   o/| G     |/o---o---o",
        "+  +--+/|     |/+--+  +/|     |/+  +--+",
        "+--+--+/      |/+--+  +/      |/+--+--+",
        "+--+--+/|S    |/+--+  +/|     |/+  +--+",
        "+--+--+/S     |/+--+  +/E     |/+--+--+",
    ];
    assert_all_read(&files.map(|file| (file, wanted)));
    assert_all_read(&[
        ("+--+--+/|     |/+--+--+", "#####/#...#/#####"),
        ("+--+--+//+--+--+", "#####/#o.*#/#####"),
    ]);
}

#[test]
fn ends_given_as_numbers() {
    let grid = "#####/#..##/##..#/#####";
    let headers = [
        "5 4/1 1/2 3",
        "4 5/1 1/3 2",
        "5 4/2 2/3 4",
        "2 2 4 3",
        "5 4 1 1 2 3",
        "rows 4/cols 5/start: (1, 1)/end: (2, 3)",
        "start x=1 y=1/goal x=3 y=2",
        "start_row=1 start_col=1/endRow 2/endCol 3",
    ];
    let files = headers.map(|header| format!("{header}/{grid}"));
    assert_all_read(&files.each_ref().map(|file| (file.as_str(), "#####/#o.##/##.*#/#####")));

    let ambiguous = lines("3 2/0 0/0 1/000/000");
    let (grid, warnings) = read(ambiguous.as_bytes(), "");
    assert_eq!(grid, ".../...");
    assert_has(
        &warnings,
        "ambiguous; load with coords=rc0 (entrance 0,0 and exit 0,1) or coords=xy0",
    );
    assert_eq!(read(ambiguous.as_bytes(), "coords=xy0").0, "o../*..");
}

#[test]
fn faults_are_named_with_their_place() {
    assert_all_refused(&[
        ("o.o/..*", "m:1:3: two entrances"),
        ("o../../..*", "m:2:3: a short row"),
        ("o../..../..*", "m:2:4: a long row"),
        ("o.?/..*", "m:1:3: unknown symbol '?'"),
        ("#.,.#/#S#E#/#####", "m:1:3: unknown symbol ','"),
        ("#####/#S#E#/#.,.#", "m:3:3: unknown symbol ','"),
        ("o. ./...*", "m:1:3: unknown symbol: a space"),
        ("4 2/o../..*", "m:1:1: the header promises 4 columns and 2 rows"),
        ("3 3/o../..*", "was the file cut?"),
        ("3 3/A #/  B", "was the file cut?"),
        ("3 3/001/100", "was the file cut?"),
        ("6 4", "no rows after it"),
        ("o../...//.../..*", "m:3:1: a blank line"),
        ("3 2 7/o../..*", "cannot tell what this number is for"),
        ("3 2/9 9/0 1/.../...", "do not put the entrance and the exit on floor"),
        ("0 0/0 0 0/0 0 0", "a short row"),
        ("000/00/000", "m:2:3: a short row"),
        ("0,0,0/0,,0/0,0,0", "m:2:3: an empty cell"),
        ("0 0 0/0 7 0/0 0 0", "m:2:3: unknown symbol '7'"),
        ("NaN,0,1/0,0,0/0,0,0", "m:1:1: unknown symbol 'NaN'"),
        ("0,0,0/0,0,0/0,0,#REF!", "m:3:5: unknown symbol '#REF!'"),
        ("[[0,0],[0,0]", "was the file cut?"),
        ("+--+--+/|S    |/+--+  +/|G    |", "no bottom wall"),
        ("+--+--+/|S  | |/+--+  +/|G    |/+--+--+", "m:2:5: this wall is broken"),
        ("2 2/S 0 0/X 1 1/E 1 1", "m:3:1: unknown record 'X'"),
        ("2 2/WH 1 one", "m:2:6: expected the column"),
        ("2 2/K 1 1 7", "m:2:7: colours run from 1 to 6"),
        ("WH 1 1", "expected the size"),
        ("0,1,2,3/0,0,1,0/1,0,0,0", "column numbers"),
        ("  012/0 S.#/1 ..E", "column numbers"),
        ("┌──┐/│SE│/└──┘", "box characters"),
        ("Dear students,/the maze is attached.", "no line of it is a maze's row"),
    ]);
    assert_has(&Desk::with("m", "o.?\n..*").error("load m"), "\n  o.?\n    ^\n");
}

#[test]
fn records_that_the_course_skips_get_warnings() {
    let file = lines("2 2/S 0 0/S 1 1/E 1 1/WV 0 1/DV 0 1 2/K 5 0 1/M -1 0 hi");
    let (grid, warnings) = read(file.as_bytes(), "");
    assert_eq!(grid, "#####/#o#.#/#.#.#/#..*#/#####");
    for wanted in [
        "line 3: skipped a second start",
        "line 6: skipped a second wall",
        "line 7: skipped",
        "line 8: skipped",
    ] {
        assert_has(&warnings, wanted);
    }
    assert_has(&read(b"2 2\nWV 0 1\n", "").1, "no exit");
}

/// The state after loading `bytes` and running, with the maze as `save maze` writes it.
fn outcome(bytes: &[u8]) -> (Value, String) {
    let desk = Desk::with("m", bytes);
    let ran = desk.run(&["--json", "-c", "load m; save maze copy; run"]);
    assert_eq!(ran.status, 0, "{}\n{}", String::from_utf8_lossy(bytes), ran.err);
    (ran.last(), desk.read("copy"))
}

#[test]
fn ordinary_variety_changes_nothing_in_any_format() {
    let desk = Desk::new();
    desk.all("load cellar; step 3; save keyed; load yard; step 3; save plain");
    let mut samples: Vec<String> = [
        "6 4/...#../.#.#*#/.#.#.#/o#....",
        THESEUS,
        "#####/#S.E#/#####",
        "-@-/---",
        "0 0 1/1 0 0",
        "3 2/001/100",
        "[[0, 1],/ [0, 0]]",
        "+--+--+/|S    |/+--+  +/|G    |/+--+--+",
        "2 2/S 0 0/E 1 1/M 0 0 Café/K 0 1 1/DH 1 1 1",
    ]
    .map(lines)
    .into();
    samples.extend([desk.read("keyed"), desk.read("plain")]);
    let space_floored = ["#####/A  #B/#    ", "%%%%%/%P .%/%%%%%"].map(lines);

    for clean in samples.iter().chain(&space_floored) {
        let each_line = |change: &dyn Fn(&str) -> String| {
            clean.lines().map(|line| change(line) + "\n").collect::<String>()
        };
        let mut variants: Vec<Vec<u8>> = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{FEFF}{clean}"),
            clean.trim_end().to_owned(),
            format!("\n\n{clean}\n\n"),
            each_line(&|line| format!("{line}  ")),
            each_line(&|line| line.trim_end().to_owned()),
            format!("Maze for week 3\n{clean}"),
            format!("# Test\n// made on 2024-01-31\n\n{clean}"),
            format!("Here it is:\n```text\n{clean}```\n"),
        ]
        .map(String::into_bytes)
        .into();
        variants.extend(
            [u16::to_le_bytes, u16::to_be_bytes]
                .map(|order| utf16(&format!("\u{FEFF}{clean}"), order)),
        );

        if !space_floored.contains(clean) {
            variants.extend(
                ["    ", "\t"]
                    .map(|indent| each_line(&|line| format!("{indent}{line}")).into_bytes()),
            );
        }
        let wanted = outcome(clean.as_bytes());
        variants.iter().for_each(|variant| {
            assert_eq!(outcome(variant), wanted, "{}", String::from_utf8_lossy(variant))
        });
    }
}

#[test]
fn ordinary_variety_in_grids_and_headers() {
    let spaced = |gap: &str| {
        THESEUS
            .split('/')
            .map(|row| row.matches(|_| true).collect::<Vec<_>>().join(gap))
            .collect::<Vec<_>>()
            .join("/")
    };
    let mut files = vec![
        spaced(" "),
        spaced("\t"),
        spaced(","),
        THESEUS.replace("...", "…"),
        THESEUS.replace('/', "//"),
    ];
    files.extend(
        ["6,4", "6x4", "6 x 4", "6/4", "4 6", "width=6 height=4", "Theseus/=======", "MAZE"]
            .map(|header| format!("{header}/{THESEUS}")),
    );
    files.push(format!("6 4/{}", spaced(" ")));
    assert_all_read(&files.iter().map(|file| (file.as_str(), THESEUS)).collect::<Vec<_>>());

    let keyed = ["1 2/s 0 0/e 0 1/dv 0 1 1", "1,2/E 0 1", "1x2/E 0 1", "1/2/E 0 1"];
    assert_all_read(&keyed.map(|file| (file, "#####/#o.*#/#####")));
    assert_has(
        &read(lines(&format!("4 6/{THESEUS}")).as_bytes(), "").1,
        "rows and columns swapped",
    );
    assert_has(
        &Desk::with("m", lines(&format!("My maze/{THESEUS}"))).run(&["solve", "m"]).err,
        "line 1: skipped \"My maze\"",
    );
}

#[test]
fn a_maze_without_ends_asks_for_them() {
    let desk = Desk::with("m", "..#\n...");
    assert_eq!(desk.json("load m")["state"], "incomplete");
    assert_has(&desk.error("load m; step"), "set entrance");
    assert_has(&desk.error("load m; set entrance 0,2"), "0,2 is a wall");
    assert_eq!(desk.json("load m; set entrance 0,0; set exit 1,2; run")["path_length"], 3);
    assert_eq!(
        desk.json("load m; set entrance 0,0; set exit 0,0; save maze n; load n; run")["path_length"],
        0
    );
}
