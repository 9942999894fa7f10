//! A renderer sees a document and nothing else, so it cannot decide anything again.

use std::{fs, path::Path};

#[test]
fn neither_a_renderer_nor_a_document_names_what_verdicts_are_made_of() {
    let forbidden = [
        "Report", "Plan", "Policy", "Snapshot", "Finding", "App", "Outcomes", "Object",
    ];
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for folder in ["render", "document"] {
        for file in fs::read_dir(source.join(folder)).unwrap() {
            let path = file.unwrap().path();
            let text = fs::read_to_string(&path).unwrap();
            // Every other piece is a string, such as a column's title.
            let lines = text.lines().filter(|it| !it.trim_start().starts_with("//"));
            let code = lines.flat_map(|line| line.split('"').step_by(2));
            for word in code.flat_map(|it| it.split(|c: char| !c.is_alphanumeric())) {
                assert!(
                    !forbidden.contains(&word),
                    "{} names {word}",
                    path.display()
                );
            }
        }
    }
}
