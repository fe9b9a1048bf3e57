//! A run as CSV: a row for each kernel and compiler, with the same columns on every target.

use crate::bench::{Figure, Measurement, Run};

pub fn csv(run: &Run) -> Vec<u8> {
    let heading = ["kernel", "compiler"].into_iter().chain(Figure::ALL.map(Figure::key)).chain(["error"]);
    let cells = |Measurement { kernel, compiler, figures, error }: &Measurement| {
        let numbers = Figure::ALL.map(|figure| figure.of(figures).map(|value| value.to_string()).unwrap_or_default());
        let names = [as_text(kernel), as_text(compiler)].into_iter();
        row(&names.chain(numbers).chain([as_text(error.as_deref().unwrap_or_default())]).collect::<Vec<_>>())
    };
    [row(&heading.map(String::from).collect::<Vec<_>>())]
        .into_iter()
        .chain(run.results.iter().map(cells))
        .flatten()
        .collect()
}

/// A spreadsheet takes a cell that starts with one of these for a formula, unless an apostrophe comes first.
fn as_text(text: &str) -> String {
    let is_formula = text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text.into() }
}

fn row(cells: &[String]) -> Vec<u8> {
    // Room for every byte to be doubled, two quotes, and a comma or the line's end.
    let mut bytes = vec![0; cells.iter().map(|cell| 2 * cell.len() + 4).sum()];
    let (mut writer, mut length) = (csv_core::Writer::new(), 0);
    for (index, cell) in cells.iter().enumerate() {
        length += writer.field(cell.as_bytes(), &mut bytes[length..]).2;
        let rest = &mut bytes[length..];
        length += if index + 1 < cells.len() { writer.delimiter(rest).1 } else { writer.terminator(rest).1 };
    }
    bytes.truncate(length);
    bytes
}
