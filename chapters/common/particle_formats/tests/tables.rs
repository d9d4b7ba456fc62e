use particle_formats::{InputError, Source, Table};

fn read(bytes: &[u8]) -> Result<Vec<(String, f32, u32)>, InputError> {
    let table = Table::parse(Source::new("t.csv", bytes))?;
    table
        .rows()
        .map(|row| Ok((row.case()?, row.number("want_x")?, row.count("n", 0..=9)?)))
        .collect()
}

const CLEAN: &str = "case,want_x,n\nfirst,1.5,3\nsecond,-2,4\n";

#[test]
fn every_way_of_saving_reads_like_the_clean_file() {
    let wanted = vec![("first".to_owned(), 1.5, 3), ("second".to_owned(), -2.0, 4)];
    let forms = [
        CLEAN.to_owned(),
        format!("\u{feff}{CLEAN}"),
        CLEAN.replace('\n', "\r\n"),
        CLEAN.replace('\n', "\r"),
        CLEAN.replace('\n', "\n\n  \n,,\n"),
        CLEAN.replace(',', " , "),
        CLEAN.replace(',', "\t"),
        CLEAN.replace('\n', ",\n"),
        CLEAN.replace(',', ";").replace('.', ","),
        CLEAN.replace(',', "\t").replace('.', ","),
        CLEAN.replace("case,want_x,n", "Case,Want X,N"),
        CLEAN.replace(",3", ",3.0").replace('-', "\u{2212}"),
        format!("One case, then another,,\n,,\n{CLEAN}"),
        format!("Case\n{CLEAN}"),
        format!("# a remark, with a case, and commas, in it\n{CLEAN}# another, shorter\n"),
        "sep=;\nn;case;want_x\n3;first;1,5\n4;second;-2".to_owned(),
        "\"case\", \"want_x\", \"n\", note\n\"first\", \"1.5\", 3, hm\nsecond, -2, 4\n".to_owned(),
    ];
    for form in forms {
        assert_eq!(read(form.as_bytes()).as_ref(), Ok(&wanted), "{form:?}");
    }
    let utf16 = || "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16());
    assert_eq!(read(&utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).unwrap(), wanted);
    assert_eq!(read(&utf16().flat_map(u16::to_be_bytes).collect::<Vec<_>>()).unwrap(), wanted);
}

#[test]
fn odd_names_are_kept() {
    let rows = read(b"case,want_x,n\ncaf\xe9,1,1\n#2,1,1\n\"a,\nb\",1,1\n,1,1").unwrap();
    let names: Vec<_> = rows.iter().map(|row| &row.0).collect();
    assert_eq!(names, ["café", "#2", "a, b", "line 6"]);
}

#[test]
fn anything_else_names_file_line_and_cause() {
    let cases = [
        ("", "t.csv:1: the table is empty: it needs a header and a row"),
        ("# hm\ncase,want_x,n\n\n", "t.csv:2: the table is empty: no row follows the header"),
        ("title\nwant_x,n\n1,2\n", "t.csv:2: the column `case` is missing"),
        ("\ncase,n\na,1\n", "t.csv:2: the column `want_x` is missing"),
        ("case,n,want_x,N\na,1,1,1\n", "t.csv:1: the column `n` appears twice"),
        (
            "case,want_x,n\r\n\r\n\r\na,ten,1\r\n",
            "t.csv:4: column `want_x`: `ten` is not a number from -1000000000 to 1000000000",
        ),
        (
            "case,want_x,n\na,1,1\nTotal,1,1\n",
            "t.csv:3: this looks like a row of totals, not a case: remove it or rename it",
        ),
        ("case,want_x,n\na,1\n", "t.csv:2: column `n` is empty"),
        (
            "case,want_x,n\na,1,2.5\n",
            "t.csv:2: column `n`: `2.5` must be a whole number from 0 to 9",
        ),
        (
            "case,want_x,n\na,NaN,1\n",
            "t.csv:2: column `want_x`: `NaN` must be from -1000000000 to 1000000000",
        ),
        (
            "case,want_x,n\na,1,5,1\n",
            "t.csv:2: 4 cells for 3 columns: check whether a name or a number contains a `,`",
        ),
        (
            "case,want_x,n\na,\"1,000\",1\n",
            "t.csv:2: column `want_x`: `1,000` is not a number from -1000000000 to 1000000000",
        ),
        (
            "case;want_x;n\na;0,5;1\nb;1.000;1\n",
            "t.csv:3: column `want_x`: `1.000` is unclear: its `.` could separate decimals or thousands",
        ),
    ];
    for (text, message) in cases {
        assert_eq!(read(text.as_bytes()).unwrap_err().to_string(), message);
    }
}

#[test]
fn too_many_rows_are_refused() {
    let text = format!("case,want_x,n\n{}", "a,1,1\n".repeat(10_001));
    let error = read(text.as_bytes()).unwrap_err();
    assert_eq!(error.to_string(), "t.csv:10002: the table is over the limit of 10000 rows");
}

#[test]
fn a_huge_table_or_cell_gets_a_short_refusal() {
    let columns: String = (0..300_000).map(|column| format!(",c{column}")).collect();
    let message = |text: String| read(text.as_bytes()).unwrap_err().to_string();
    assert_eq!(
        message(format!("case{columns}\na")),
        "t.csv:1: the table is over the limit of 1,000 columns"
    );
    assert_eq!(
        message(format!("case,want_x,n\na,{},1", "x".repeat(600_000))),
        "t.csv:2: a cell is over the limit of 100,000 bytes"
    );
    let long = "é".repeat(20_000);
    for text in [format!("case,want_x,n\na,{long},1"), format!("case,{long},{long}\na,1,1")] {
        assert!(message(text).chars().count() < 420);
    }
    let rows = read(format!("case,want_x,n{}\n{long},1,1", ",".repeat(16_000)).as_bytes()).unwrap();
    assert_eq!(rows[0].0.chars().count(), 201);
}

#[test]
fn a_table_from_a_windows_spreadsheet_reads_as_it_was_saved() {
    let rows = read(b"case,want_x,n\r\nthe ball\x92s fall \x96 for 5 \x80,\x9630,1\r\n").unwrap();
    assert_eq!(rows, [("the ball’s fall – for 5 €".to_owned(), -30.0, 1)]);
    let russian = b"case;want_x;n\n\xef\xe0\xe4\xe5\xed\xe8\xe5 \xec\xff\xf7\xe0;1,5;1";
    assert_eq!(read(russian).unwrap()[0].0, "падение мяча");
}
