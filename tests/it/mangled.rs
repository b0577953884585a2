//! Mangled command lines, files and engine input, in each language and under each rule for guesses.

use std::io::Write;
use std::process::{Output, Stdio};

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

use crate::home::{Home, json_lines};

const RULES: [&str; 3] = ["luck", "fair", "strict"];

struct Mangler(ChaCha8Rng);

impl Mangler {
    fn new() -> Self {
        Self(ChaCha8Rng::seed_from_u64(19))
    }

    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Half the time, one word after the first is dropped, doubled or replaced.
    fn line(&mut self, line: &str) -> String {
        let odd = ["0", "-1", "1e9", "nan", "99999999999999999999", "扫雷", "--json", "--csv", "--force", ".", "x.evf"];
        let mut words: Vec<_> = line.split(' ').collect();
        let at = 1 + self.below(words.len());
        match self.below(6) {
            0 if at < words.len() => drop(words.remove(at)),
            1 => words.insert(at, words[at - 1]),
            2 if at < words.len() => words[at] = self.pick(&odd),
            _ => {}
        }
        words.join(" ")
    }

    /// Half the time, a few bytes change.
    fn file(&mut self, mut bytes: Vec<u8>) -> Vec<u8> {
        for _ in 0..self.below(6).saturating_sub(2) {
            let (at, any) = (self.below(bytes.len()), self.below(256) as u8);
            bytes[at] = self.pick(&[0, 255, b'1', b'F', b'\n', any]);
        }
        bytes
    }
}

/// It succeeded, or else said why not.
#[track_caller]
fn assert_ended_well(line: &str, output: &Output) {
    let said = String::from_utf8_lossy(&output.stderr);
    let is_refusal = matches!(output.status.code(), Some(1 | 2)) && !said.trim().is_empty();
    assert!((output.status.success() || is_refusal) && !said.contains("panicked"), "{line}: {} {said}", output.status);
}

#[test]
fn no_mangled_command_or_file_ends_badly() {
    let (home, mut mangler) = (Home::new(), Mangler::new());
    home.write("saolei.db", include_bytes!("../stores/v2.db"));
    let converted = ["evf", "rawvf", "mbf", "txt", "mine", "png"];
    converted.iter().for_each(|extension| drop(home.text(&format!("convert 2 game.{extension}"))));
    home.text("backup game.db");
    home.write("game.link", "https://example.org/#position1-4x2x2-HHHH11HF");
    let mut zip = zip::ZipWriter::new(std::fs::File::create(home.path().join("game.zip")).unwrap());
    zip.start_file("game.rawvf", zip::write::SimpleFileOptions::default()).unwrap();
    zip.write_all(home.read("game.rawvf").as_bytes()).unwrap();
    zip.finish().unwrap();
    let extensions = [&converted[..], &["db", "link", "zip"]].concat();
    let read = |extension| std::fs::read(home.path().join(format!("game.{extension}"))).unwrap();
    let files: Vec<_> = extensions.iter().map(read).collect();
    home.text("delete 2");
    let lines = [
        "import FILE",
        "review FILE --csv",
        "review FILE last",
        "progress --last 3",
        "stats",
        "history",
        "drill --kind chain --seed 3 --count 2 --json",
        "convert FILE out.png --force --risks --at 0.5",
        "convert FILE out.png --force --theme dark --scale 1",
        "convert FILE out.gif --force",
        "solve game.mine --hint --best",
        "autoplay --games 2 --guesses RULE --level beginner",
        "generate --size 5x5 --guesses RULE",
        "engine --guesses RULE --size 5x5",
        "backup out.db --force",
        "solve game.mine --mines 9",
        "solve game.mine --beyond top,left --hint --best",
        "solve FILE --hint",
    ];
    let mut successes = [0; 18];
    for round in 0..50 * lines.len() {
        for (extension, file) in extensions.iter().zip(&files) {
            home.write(format!("game.{extension}"), mangler.file(file.clone()));
        }
        let line = lines[round % lines.len()].replace("FILE", &format!("game.{}", mangler.pick(&extensions)));
        let (rule, language) = (mangler.pick(&RULES), mangler.pick(&["en", "zh"]));
        let line = mangler.line(&format!("{} --lang {language}", line.replace("RULE", rule)));
        let output = home.command(&line).output().unwrap();
        assert_ended_well(&line, &output);
        successes[round % lines.len()] += usize::from(output.status.success());
    }
    assert!(successes.iter().all(|count| (1..50).contains(count)), "{successes:?}");
    assert!(home.json("history").len() > 1, "the store is sound, and has what was imported");
}

#[test]
fn the_engine_answers_every_line_and_never_changes_a_number() {
    let (home, mut mangler) = (Home::new(), Mangler::new());
    for (rule, language) in RULES.into_iter().flat_map(|rule| [(rule, "en"), (rule, "zh")]) {
        let mut input = String::new();
        for _ in 0..1500 {
            let verb = mangler.pick(&["open", "open", "open", "open", "flag", "chord", "solve", "new"]);
            let (x, y) = (mangler.below(7), mangler.below(6));
            let line = if matches!(verb, "solve" | "new") { verb.to_owned() } else { format!("{verb} {x} {y}") };
            input += &format!("{}\nview\n", mangler.line(&line));
        }
        let line = format!("engine --size 6x6 --mines 6 --seed 1 --guesses {rule} --lang {language}");
        let mut engine = home.command(&line).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut pipe = engine.stdin.take().unwrap();
        std::thread::spawn(move || pipe.write_all(input.as_bytes()).unwrap());
        let output = engine.wait_with_output().unwrap();
        let answers = json_lines(&String::from_utf8(output.stdout).unwrap());
        assert_eq!((output.status.code(), answers.len()), (Some(0), 3000));
        for run in answers[1..].windows(3).step_by(2) {
            let (before, answer, after) = (&run[0], &run[1], &run[2]);
            assert!(answer["error"].is_null() || before == after, "a refused line changes nothing");
            let (shown, now) = (before["rows"].to_string(), after["rows"].to_string());
            let stands = shown.chars().zip(now.chars()).all(|(old, new)| old == new || !old.is_ascii_digit());
            assert!(stands || after["status"] == "ready", "{line}: {shown} became {now}");
        }
        assert!(answers.iter().filter(|answer| answer["status"] == "playing").count() > 500);
    }
}
