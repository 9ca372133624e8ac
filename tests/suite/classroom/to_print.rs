//! The one file for the photocopier, and the plan's list of what it holds.

use crate::support::*;

const CLASS: &str = "Name,Level\nAda King,starter\nSam Lee,core\nZoë Martin,extension\nTom Reid,core\nIvy Shaw,core\n";

fn texts(ws: &Workspace, name: &str) -> Vec<String> {
    read_pdf(&ws.read(&format!("p/{name}.pdf"))).iter().map(Page::text).collect()
}

/// Each file in the plan's list, with its pages, copies, sheets and thrifty sheets. Then the totals.
fn listed(ws: &Workspace) -> (Vec<(String, Vec<u32>)>, Vec<u32>) {
    with_main(&ws.read_text("p/lesson.html"), |main| {
        let body = main.descendants().find(|it| it.has_tag_name("tbody")).unwrap();
        let row = |row: roxmltree::Node| {
            let cells = Vec::from_iter(row.children().filter(|it| it.is_element()).map(text_of));
            let name =
                cells[0].replace(['*', '¶'], " ").split_whitespace().last().unwrap().to_owned();
            (name, numbers_in(&cells[1..5].join(" ").replace('–', "0")))
        };
        let mut rows = Vec::from_iter(body.children().filter(|it| it.is_element()).map(row));
        let totals = rows.pop().unwrap().1;
        (rows, totals)
    })
}

#[test]
fn it_holds_the_thrifty_copies_in_the_order_of_use_and_no_answers() {
    for options in [
        "--sets 7",
        "--sets 7 --trick match",
        "--sets 5 --theme animals --level starter",
        "--roster class.csv --level-column level",
    ] {
        let ws = Workspace::new();
        ws.write("class.csv", CLASS);
        ws.run(&format!("pack classroom {options} --format pdf,html --out-dir p"));
        let ((rows, totals), all) = (listed(&ws), texts(&ws, "to-print"));
        let sum = |column: usize| rows.iter().map(|row| row.1[column]).sum::<u32>();
        assert_eq!(totals, [sum(2), sum(3)], "{options}");
        assert_eq!(all.len(), sum(3) as usize, "{options}");
        assert!(
            html_text(&ws.read_text("p/lesson.html")).contains(&format!("{} sheets", all.len()))
        );

        let mut firsts = Vec::new();
        for (name, figures) in &rows {
            let own = texts(&ws, name);
            assert_eq!(own.len(), figures[0] as usize, "{options}: {name}");
            assert_eq!(
                all.iter().filter(|it| own.contains(it)).count(),
                figures[3] as usize,
                "{options}: {name}"
            );
            assert!(
                figures[3] == 0
                    || !["answers", "marking-grid", "exit-ticket-key"].contains(&name.as_str())
            );
            firsts.extend(
                all.iter().position(|it| own.contains(it)).map(|place| (place, name.as_str())),
            );
        }
        firsts.sort_unstable();
        let order = firsts
            .iter()
            .map(|it| it.1)
            .filter(|it| !["numbered-list", "blank-cards"].contains(it));
        assert_eq!(Vec::from_iter(order)[..3], ["cards", "worksheets", "exit-ticket"], "{options}");
        assert!(texts(&ws, "worksheets").iter().all(|sheet| all.contains(sheet)), "{options}");
        assert_eq!(options.contains("animals"), firsts.iter().any(|it| it.1 == "numbered-list"));
        let file = String::from_utf8_lossy(&ws.read("p/to-print.pdf")).into_owned();
        assert!(file.contains("/Outlines"), "{options}");
    }
}

#[test]
fn on_both_sides_no_leaf_is_shared_and_nothing_is_behind_what_is_cut_up() {
    let ws = Workspace::new();
    ws.write("class.csv", CLASS);
    ws.run("pack classroom --roster class.csv --level-column level --duplex long-edge --format pdf,html --out-dir p");
    let (all, sheets) = (texts(&ws, "to-print"), texts(&ws, "worksheets"));
    assert_eq!(all.len(), 2 * listed(&ws).1[1] as usize);
    let pupil = |page: &str| {
        CLASS.lines().skip(1).position(|row| page.contains(row.split(',').next().unwrap()))
    };
    let mut are_backed = 0;
    for leaf in all.chunks(2) {
        if sheets.contains(&leaf[0]) && pupil(&leaf[1]).is_some() {
            assert_eq!(pupil(&leaf[0]), pupil(&leaf[1]));
            are_backed += 1;
        } else {
            assert!(!leaf[0].is_empty() && numbers_in(&leaf[1]).is_empty(), "{leaf:?}");
        }
    }
    assert!(are_backed > 0);
}
