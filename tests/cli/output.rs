//! What a command's output file may replace.

use crate::sandbox::Sandbox;

const WRITE_GLIDER: &str = "life run glider --generations 4 --output out";
const GLIDER: &str = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

#[test]
fn life_leaves_a_file_that_is_no_pattern() {
    for content in [
        &b"Dear diary,\n"[..],
        b"1,2\n3,4\n",
        b"# A heading\n",
        b"x = 1, y = 2\nprint(x)\n",
        b"cli-games save 1\n",
        b"\x1f\x8b\x08",
        b"\0\x01\x02",
    ] {
        let sandbox = Sandbox::new();
        assert_eq!(
            sandbox.write("out", content).error(WRITE_GLIDER, "", 1),
            "error: out: that file is not a Life pattern, so it was left as it is\n"
        );
        assert_eq!(std::fs::read(sandbox.path("out")).unwrap(), content);
    }
}

#[test]
fn life_replaces_a_pattern_in_any_format_or_an_empty_file() {
    for content in [
        "",
        "#N Block\nx = 2, y = 2, rule = Unknown\n2o$2o!\n",
        "x = 0, y = 0, rule = B3/S23\n!\n",
        "x = 1, y = 1\n99999999999999999999999999bo!\n",
        "3o!",
        "!Name: Blinker\nOOO\n",
        "#Life 1.06\n0 0\n",
        "[M2] (golly 4.2)\n#R B3/S23\n",
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("out", content).play(WRITE_GLIDER, "");
        assert_eq!(sandbox.read("out"), GLIDER, "{content}");
    }
}

#[test]
fn a_folder_is_named_as_one() {
    let sandbox = Sandbox::new();
    std::fs::create_dir(sandbox.path("out")).unwrap();
    assert_eq!(sandbox.error(WRITE_GLIDER, "", 1), "error: out: it is a folder, not a file\n");
}
