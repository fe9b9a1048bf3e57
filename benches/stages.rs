//! The time of each stage of the pipeline, summed over the kernels in `benches/kernels`.

use std::path::Path;
use std::time::Duration;

use coddle::{Compiler, Level, Options, Stage};
use criterion::{Criterion, criterion_group, criterion_main};

fn corpus() -> Vec<String> {
    let entries = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/kernels")).unwrap();
    let paths = entries.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "ll"));
    paths.map(|path| std::fs::read_to_string(path).unwrap()).collect()
}

fn compiler() -> Compiler {
    let mut options = Options::default();
    (options.level, options.cpu) = (Level::O3, Some("sm_90".into()));
    Compiler::new(options)
}

fn times(compiler: &Compiler, module: &str) -> Vec<(Stage, Duration)> {
    compiler.compile("kernel.ll", module).unwrap().statistics().times().collect()
}

fn stages(criterion: &mut Criterion) {
    let (corpus, shared) = (corpus(), compiler());
    let mut group = criterion.benchmark_group("stage");
    group.sample_size(10).warm_up_time(Duration::from_millis(200)).measurement_time(Duration::from_millis(500));
    // A compiler reads its rules once, so that stage is measured on a new one.
    group.bench_function("Rules", |bencher| bencher.iter(|| times(&compiler(), "")));
    for (stage, _) in times(&shared, &corpus[0]).into_iter().filter(|(stage, _)| *stage != Stage::Rules) {
        let once = || {
            corpus.iter().flat_map(|module| times(&shared, module)).filter(|time| time.0 == stage).map(|time| time.1)
        };
        group.bench_function(format!("{stage:?}"), |bencher| {
            bencher.iter_custom(|runs| (0..runs).flat_map(|_| once()).sum())
        });
    }
    group.bench_function("All", |bencher| {
        bencher.iter(|| corpus.iter().map(|module| times(&shared, module)).collect::<Vec<_>>())
    });
    group.finish();
}

criterion_group!(benches, stages);
criterion_main!(benches);
