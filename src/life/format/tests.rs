//! Tests of reading each pattern format, and of what is refused.

use super::parser::read_lines;
use super::writer::rle;
use crate::files::FileError;
use crate::life::pattern::Pattern;

fn read_text(text: &str) -> Result<Pattern, FileError> {
    read_lines((1..).zip(text.lines()))
}

fn canonical(text: &str) -> String {
    let pattern = read_text(text).unwrap();
    let rule = pattern.rule;
    rle(&pattern.into_plane().blocks().unwrap(), rule)
}

#[test]
fn a_pattern_lies_in_a_bounded_grid_where_golly_puts_it() {
    for (text, position) in [
        ("x = 5, y = 4, rule = B3/S23:P9,9\n$bo!", "-1,-1"),
        ("#CXRLE Pos=-3,2 Gen=7\nx = 5, y = 4, rule = B3/S23:P9,9\n$bo!", "-2,3"),
        ("#CXRLE Pos=2,-4\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "2,-4"),
        ("#CXRLE Pos=90,0\nx = 1, y = 1, rule = B3/S23:P9,9\no!", "0,0"),
        ("[M2]\n#R B3/S23:P9,9\n.*$\n4 0 0 0 1", "1,1"),
    ] {
        let expected = format!("#CXRLE Pos={position}\nx = 1, y = 1, rule = B3/S23:P9,9\no!\n");
        assert_eq!(canonical(text), expected, "{text}");
    }
}

#[test]
fn a_macrocell_pattern_is_read_and_written_without_being_expanded() {
    let levels = (4..=60).map(|level| format!("{level}{}\n", format!(" {}", level - 3).repeat(4)));
    let text = format!("[M2] (cli-games)\n#R B36/S23\n$.**$.**$\n{}", String::from_iter(levels));
    assert_eq!(read_text(&text).unwrap().text(), text);
    assert_eq!(read_text(&text).unwrap().into_plane().population(), 1 << 116);
    assert_eq!(canonical("[m2]\n.*$**$"), canonical("bo$2o!"));
    assert_eq!(canonical("[M2]\n"), canonical("x = 0, y = 0\n!"));
}

#[test]
fn every_format_reads_the_same() {
    for text in [
        "#N Title\nx = 1, y = 1, rule = 23/3\no10bo2$\n#C between\nb2o! 3o and more\n5o",
        "x=12,y=3\no1\n0b o$$b2o",
        "#P 5 5\nA10.A2$.2A!",
        "!Name: x\nO..........O\n\n! between\n.OO",
        "#Life 1.05\n#D text\n#N\n#P -1 -1\n*\n.\n.**\n#P 10 -1\n*",
        "#Life 1.06\n-1 -1\n10 -1\n\n0 1\n1 1\n1 1",
        "0 0 # first\n11 0\n1 2\n2 2\n\x1a",
        "x = 12, y = 3, rule = B3/S23 # a remark!\no10bo2$b2o!",
        "#Life 1.05\n#P 0 0 ; one\n*..........*\n#P 1 2 ; two\n**",
        "x = 12, y = 3\nx10by2$b2p!",
        "#Life 1.05\n#P\n*..........*\n.\n#P \n.**",
        "#CXRLE Pos=-3,-5\nx = 12, y = 3\no10bo2$b2o!",
        "[M2] (golly 4.2)\n#C text\n#G 12\n*$$.**$\n\n...*\n4 1 2 0 0\n5 0 0 3 0",
        "x = 12, y = 3, rule = LifeHistory\nA2B7.DC2$BEAD!",
        "x = 12, y = 3, rule = b3s23Super:P0\npA10HM2$.2W!",
        "[M2]\n#R LifeHistory\n1 1 2 0 0\n1 0 3 4 0\n1 5 0 0 0\n2 1 0 2 3\n2 0 2 0 0\n3 4 0 0 0\n3 5 0 0 0\n\
         4 6 7 0 0",
        "!Rule 90 emulator\no..........o\n\n.oo",
    ] {
        assert_eq!(canonical(text), "x = 12, y = 3, rule = B3/S23\no10bo2$b2o!\n", "{text}");
    }
}

#[test]
fn rows_of_small_letters_are_a_picture() {
    assert_eq!(canonical("oo\noo"), canonical("2o$2o!"));
}

#[test]
fn a_rule_is_found_wherever_its_format_puts_it() {
    for text in [
        "x = 1, y = 1, Rule = b36s23\no!",
        "#r 23/36\no!",
        "#Life 1.05\n#R 23/36\n*",
        "! Rule: B36/S23\nO",
    ] {
        assert_eq!(canonical(text), "x = 1, y = 1, rule = B36/S23\no!\n", "{text}");
    }
}

#[test]
fn what_cannot_be_run_is_refused_with_its_cause() {
    for (text, cause) in [
        ("#C nothing", "there is no pattern"),
        ("x = 1, y = 1, rule = B3/S23:S10\no!", "line 1: the rule 'B3/S23:S10' has a bounded"),
        ("#r 23/3:T9,9\n10o!", "the pattern is 10 by 1, too large for the grid T9,9"),
        ("[M2]\n1 0 1 2 0", "line 2: this is a multi-state macrocell file"),
        ("[M2]\n*********$", "line 2: '*********$' is not 8 by 8 cells"),
        ("[M2]\n*$\n4 1 0 0", "line 3: '4 1 0 0' is not a level and the numbers of four"),
        ("[M2]\n*$\n4 1 2 0 0", "line 3: there is no node 2 before this line"),
        ("[M2]\n*$\n5 1 0 0 0", "line 3: node 1 is not of level 4"),
        ("[M2]\n64 0 0 0 0", "line 2: the pattern is over 2^63 cells across"),
        ("[M2]\n*$\n4 1 0 0 0\n.*$", "the pattern is cut off"),
        ("o$\n2B!", "line 2: 'B' is a cell of a multi-state pattern"),
        ("x = 1, y = 1\npA!", "line 2: 'pA' is a cell of a multi-state pattern"),
        ("x = 1, y = 1, rule = LifeHistory\nF!", "line 2: 'F' is a boundary"),
        ("x = 1, y = 1, rule = LifeHistory\nG!", "line 2: 'G' is a cell of a multi-state"),
        ("[M2]\n#R LifeSuper\n1 0 6 0 0", "line 3: '6' is a boundary"),
        ("toy", "line 1: unknown character 't'"),
        ("o\x1b", "line 1: unknown character '^['"),
        ("1000000000000000000o!", "line 1: a run count is over the limit"),
        ("999999999o!", "line 1: the pattern is too large"),
        ("x = 3, y = 1 3o!", "line 1: the cells must start on the line after the header"),
        ("#Life 1.05\n#P 3", "line 2: #P must be followed by"),
        ("-1000000000000 0\n1000000000000 0", "the pattern is over 1000000000000 cells across"),
        ("3o$12", "the pattern is cut off"),
        (".O\n.Z", "line 2: unknown character 'Z'"),
        ("#Life 1.06\n1 2 3", "line 2: '1 2 3' is not a column and a row"),
        ("9000000000000000000 0", "line 1: a cell's distance"),
    ] {
        let fault = read_text(text).err().unwrap().to_string();
        assert!(fault.starts_with(cause), "{fault}");
    }
}
