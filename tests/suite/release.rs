//! What the last release did, as far as that is promised. The records were made by running it.

use serde_json::Value;

use crate::support::*;

/// Fields and schemes may be added, but a list keeps its members and their order.
fn keeps(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            released.iter().all(|(key, value)| now.get(key).is_some_and(|now| keeps(now, value)))
        }
        (Value::Array(now), Value::Array(released)) => {
            let may_grow = released.first().is_some_and(|first| first.get("scheme").is_some());
            (now.len() == released.len() || may_grow && now.len() > released.len())
                && now.iter().zip(released).all(|(now, it)| keeps(now, it))
        }
        _ => now == released,
    }
}

#[test]
fn commands_keep_their_exit_codes_file_names_json_and_phrases() {
    let picture = Workspace::new().file("png --dpi 20");
    let records: Vec<&str> =
        include_str!("../data/released-commands.txt").split("\n$ ").skip(1).collect();
    assert!(records.len() > 100);
    for record in records {
        let ws = Workspace::new();
        ws.write("words.txt", "owl\nfox\nhen\nbadger\nSão Paulo\n<b>\nnewt\n")
            .write("w.csv", "country,capital\nFrance,Paris\nPeru,Lima\nItaly,Rome\nMali,Bamako\n")
            .write("class.csv", "Name,Class\nAda King,7\nAlan Turing,7\nAda King,7\n")
            .write(
                "poem.txt",
                "Every good mystery hides mathematics. The last two cards match, you see.\n",
            )
            .write("own.ttf", include_bytes!("../../fonts/SourceSans3-It.ttf"));
        ["a", "b_2", "c10"]
            .iter()
            .for_each(|name| _ = ws.write(&format!("pics/{name}.png"), &picture));

        let mut lines = record.lines();
        let (line, code) = (lines.next().unwrap(), lines.next().unwrap());
        let variable = line.split_once(' ').filter(|_| line.starts_with("CARDGEN"));
        let mut command = ws.command(variable.map_or(line, |(_, rest)| rest));
        command.envs(variable.and_then(|(setting, _)| setting.split_once('=')));
        let ended = assert_cmd::Command::from_std(command)
            .write_stdin("y\nblue\nn\n1\nwhat\n".repeat(8))
            .output()
            .unwrap();
        assert_eq!(format!("exit {}", ended.status.code().unwrap()), code, "{line}");

        let (printed, files): (Vec<&str>, Vec<&str>) =
            lines.partition(|line| line.starts_with("> "));
        assert_eq!(files.iter().find(|file| !ws.path(file).is_file()), None, "{line}");
        let (printed, now): (String, _) = (
            printed.iter().map(|line| format!("{}\n", &line[2..])).collect(),
            String::from_utf8_lossy(&ended.stdout),
        );
        match serde_json::from_str(&printed) {
            Ok(released) => {
                assert!(keeps(&serde_json::from_str(&now).unwrap(), &released), "{line}")
            }
            Err(_) => assert!(printed.is_empty() || printed == now, "{line}\n{now}"),
        }
    }
}

#[test]
fn commands_keep_their_options() {
    let ws = Workspace::new();
    for (command, options) in include_str!("../data/released-options.txt")
        .lines()
        .filter_map(|line| line.split_once(": "))
    {
        let help = ws.run(&format!("{command} --help")).stdout;
        let words: Vec<&str> =
            help.split("Examples:").next().unwrap().split([' ', ',', '\n']).collect();
        assert_eq!(options.split(' ').find(|option| !words.contains(option)), None, "{command}");
    }
}
