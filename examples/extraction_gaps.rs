//! Compares the extractors on the kernels in `benches/kernels`, and rewrites the table in `docs/extraction.md`.
//!
//! Run `cargo run --release --example extraction_gaps`, with `highs` on the PATH.

use std::error::Error;
use std::fs;
use std::path::Path;
use std::time::Duration;

use coddle::{Compiler, Extraction, FunctionCost, Level, Options};

const TIME_LIMIT: Duration = Duration::from_secs(60);
const TABLE_START: &str = "<!-- table -->\n";
const TABLE_END: &str = "<!-- end of table -->";

fn costs(path: &Path, extraction: Extraction) -> Result<Vec<FunctionCost>, Box<dyn Error>> {
    let mut options = Options::default();
    (options.level, options.cpu, options.extraction) = (Level::O3, Some("sm_90".into()), extraction);
    let output = Compiler::new(options).compile(&path.to_string_lossy(), &fs::read_to_string(path)?);
    Ok(output.map_err(|error| error.to_string())?.statistics().costs().to_vec())
}

fn total(costs: &[FunctionCost]) -> f64 {
    costs.iter().map(|function| function.cost).sum()
}

fn percent(ratio: f64) -> String {
    // Equal costs that were summed in different orders must not show as -0.00%.
    format!("{:.2}%", 100.0 * (ratio - 1.0).max(0.0))
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files = fs::read_dir(root.join("benches/kernels"))?.map(|entry| entry.map(|entry| entry.path()));
    let mut kernels = files.collect::<Result<Vec<_>, _>>()?;
    kernels.retain(|path| path.extension().is_some_and(|extension| extension == "ll"));
    kernels.sort();

    let mut table = String::new();
    let mut add = |line: &str| {
        println!("{line}");
        table.extend([line, "\n"]);
    };
    add("| Kernel | Exact cost | Lower bound | Greedy cost | Greedy's gap | Tree's gap |");
    add("|---|--:|--:|--:|--:|--:|");
    let mut products = [1.0, 1.0];
    for path in &kernels {
        let exact = costs(path, Extraction::exact(TIME_LIMIT))?;
        let bound: f64 = exact.iter().filter_map(|function| function.lower_bound).sum();
        let [greedy, tree] = [total(&costs(path, Extraction::Greedy)?), total(&costs(path, Extraction::Tree)?)];
        products = [products[0] * greedy / bound, products[1] * tree / bound];
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        let proof =
            if exact.iter().all(|function| function.is_optimal) { "proved".into() } else { format!("{bound:.2}") };
        let (exact, greedy_gap, tree_gap) = (total(&exact), percent(greedy / bound), percent(tree / bound));
        add(&format!("| {name} | {exact:.2} | {proof} | {greedy:.2} | {greedy_gap} | {tree_gap} |"));
    }
    let [greedy, tree] = products.map(|product| percent(product.powf(1.0 / kernels.len() as f64)));
    add(&format!("| **Geometric mean** | | | | **{greedy}** | **{tree}** |"));

    let page = root.join("docs/extraction.md");
    let text = fs::read_to_string(&page)?;
    let (before, rest) = text.split_once(TABLE_START).ok_or("the page has no mark where its table starts")?;
    let (_, after) = rest.split_once(TABLE_END).ok_or("the page has no mark where its table ends")?;
    Ok(fs::write(&page, [before, TABLE_START, &table, TABLE_END, after].concat())?)
}
