//! HTML files. What they do in a browser is tested in `tests/browser/`.

use crate::support::{TestFolder, assert_has};

fn screens(page: &str) -> Vec<&str> {
    page.split("<section class=\"screen\"")
        .skip(1)
        .map(|rest| rest.split("</section>").next().unwrap())
        .collect()
}

#[test]
fn a_script_has_a_screen_for_each_pause_with_what_it_showed() {
    let script = "# private note\nload yard; set mark enqueue; clear; echo first; step; pause\n\
        echo second; expect steps 1; quiz; pause 2; pause\nenqueue A";
    let folder = TestFolder::with("week3.mzs", script);
    let ran = folder.run(&["--html", "w.html", "week3.mzs"]);
    assert_eq!((ran.status, ran.out.as_str()), (0, "saved 3 screens to w.html\n"));
    let page = folder.read("w.html");
    assert_has(&page, "<title>week3</title>");
    let [first, second, third] = screens(&page)[..] else { panic!("{page}") };
    for part in [
        "first",
        "step 1:",
        "<svg",
        "<code>load yard</code> <code>set mark enqueue</code> <code>step</code>",
    ] {
        assert_has(first, part);
    }
    assert!(
        !first.contains("a plain grid") && !second.contains("first") && !page.contains("private")
    );
    assert!(second.contains("second") && !second.contains("expect"));
    assert_has(third, "Nodes: A (head, tail, no link)");

    let objects = folder.run(&["--json", "--html", "w.html", "week3.mzs"]).objects();
    assert_eq!(objects.last().unwrap()["screens"], 3);
    assert_eq!(folder.read("w.html"), page);
}

#[test]
fn a_screen_has_one_maze_and_all_of_a_check() {
    let folder = TestFolder::with("mine", "solvable");
    let ran =
        folder.run(&["--html", "w.html", "-c", "load yard; step 2; pause; check mine explain"]);
    let page = folder.read("w.html");
    assert_eq!((ran.out.lines().count(), screens(&page)[0].matches("<svg").count()), (1, 1));
    assert_has(screens(&page)[1], "│");
}

#[test]
fn a_wide_worksheet_still_has_its_symbols() {
    let folder = TestFolder::new();
    folder.all("new 45x3; cost 1,1 5; save worksheet w.html");
    [">o</text>", ">*</text>", ">~5</text>"]
        .iter()
        .for_each(|part| assert_has(&folder.read("w.html"), part));
}

#[test]
fn a_page_replaces_only_a_page_of_ours_and_only_if_all_went_well() {
    let folder = TestFolder::with("index.html", "<p>my course</p>");
    folder.write("l.mzs", "load yard");
    folder.run(&["--html", "ours.html", "l.mzs"]);
    folder.all("load yard; save worksheet exam.html; save worksheet exam.md");
    let ours = folder.read("ours.html");
    for (arguments, error) in [
        (&["--html", "index.html", "l.mzs"][..], "add `--force`"),
        (&["-c", "load yard; save index.html"], "add `force`"),
        (&["-c", "load yard; save ours.html"], "is not a page of a search"),
        (&["-c", "load yard; save worksheet exam.html key"], "is not an answer key"),
        (&["-c", "load yard; save worksheet exam.md key"], "is not an answer key"),
        (&["-c", "load yard; save worksheet key names=l.mzs"], "before `key`"),
        (&["--html", "new.html", "-c", "load yard; save new.html"], "is not a page of a lesson"),
        (&["--html", "l.mzs"], "ends in .html"),
        (&["--html", "ours.html"], "and then a script"),
        (&["--html", "ours.html", "-c", "load yard; pause; stp"], "unknown command"),
        (&["--html", "ours.html", "-c", "clear"], "shows nothing"),
        (&["-c", "load yard; save trace ours.html"], "cannot write a trace as .html"),
    ] {
        let ran = folder.run(arguments);
        assert_eq!(ran.status, 2);
        assert_has(&ran.err, error);
    }
    assert_eq!((folder.read("ours.html"), folder.read("l.mzs")), (ours, "load yard".into()));
    assert_eq!(folder.read("index.html"), "<p>my course</p>");
    assert_eq!(folder.run(&["--force", "--html", "index.html", "l.mzs"]).status, 0);
}

#[test]
fn a_page_of_a_search_is_small_and_leaves_the_search_alone() {
    let folder = TestFolder::new();
    assert_eq!(folder.json("load yard; step 3; save a.html")["steps"], 3);
    assert_eq!(screens(&folder.read("a.html")).len(), 25);
    assert!(folder.read("a.html").len() < 100_000);
    for maze in ["new 100x100", "generate 100x100 style=scatter seed=1; set frontier dijkstra"] {
        folder.all(&format!("{maze}; save b.html"));
        let page = folder.read("b.html");
        assert!(page.len() < 1_000_000, "{maze}: {}", page.len());
        assert_has(screens(&page).last().unwrap(), "solved");
        assert_has(&page, "allows JavaScript");
    }
}

#[test]
fn a_long_search_is_refused_and_a_part_of_it_is_offered() {
    let folder = TestFolder::new();
    assert_has(&folder.error("new 500x500; save a.html"), "`steps=0..1000`");
    assert!(!folder.path("a.html").exists());
    folder.all("new 500x500; save a.html steps=100000..100002");
    assert_has(screens(&folder.read("a.html"))[0], "step 100,000:");
}

#[test]
fn any_view_can_be_saved_as_a_page() {
    let folder = TestFolder::with("mine", "(1,1) (0,1) (0,0) (1,0)");
    for (view, part) in [
        ("show distance", "<svg"),
        ("show explored", "<svg"),
        ("status", "A chart of the length"),
        ("next", "aria-current"),
        ("compare frontier stack", "<figcaption>frontier stack"),
        ("set frontier astar; step; queue nodes", "A tree, level by level"),
        ("check mine", "wrong"),
        ("demo ring; enqueue A", "slot 0: A (head); slot 1: empty (tail)"),
        ("hunt seed=1", "Monsters: "),
    ] {
        folder.run(&["-c", &format!("load yard; step 2; {view}; save screen s.html")]);
        let page = folder.read("s.html");
        assert_has(screens(&page)[0], part);
        assert!(!page.contains("<script"));
    }
}
