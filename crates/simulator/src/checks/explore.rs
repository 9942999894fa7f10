//! Runs a check over numbered cases on all cores, and shrinks the first failure.

use std::sync::atomic::{AtomicU64, Ordering};

use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestCaseError, TestError, TestRunner};

use crate::tally::Tally;

/// The stack size of a main thread, on which the real daemon runs. In a debug build the daemon overflows a test
/// thread's stack.
const STACK: usize = 8 << 20;

/// What happened, or the story of what went wrong.
pub type Checked = Result<Tally, String>;

fn setting(variable: &str) -> Option<u64> {
    let value = std::env::var(variable).ok()?;
    Some(
        value
            .parse()
            .unwrap_or_else(|_| panic!("{variable} must be a whole number, not {value:?}")),
    )
}

/// A run of another size may by chance lack something that the default run is known to exercise.
pub fn is_default_run() -> bool {
    setting("SIMULATOR_HISTORIES").is_none()
}

/// Each case gets a runtime of its own, so that a daemon's tasks end with the case.
fn runtime() -> tokio::runtime::Runtime {
    let mut builder = tokio::runtime::Builder::new_current_thread();
    let runtime = builder.enable_time().start_paused(true).build();
    runtime.expect("a runtime")
}

/// Plays one scripted case. Returns the tally, or panics with the story.
pub fn run_case(check: impl AsyncFn() -> Checked + Sync) -> Tally {
    let outcome = std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK);
        let worker = thread.spawn_scoped(scope, || runtime().block_on(check()));
        worker.expect("a thread").join().expect("it does not panic")
    });
    outcome.unwrap_or_else(|story| panic!("{story}"))
}

/// Case number `n` is drawn with seed `n`. Prints the tally, or panics with the shrunk story. With
/// `SIMULATOR_KEEP_GOING=1` it prints each failure as it is, and panics at the end.
pub fn explore<S: Strategy>(
    default_count: u64,
    cases: impl Fn() -> S + Sync,
    check: impl AsyncFn(&S::Value) -> Checked + Sync,
) -> Tally {
    let first = setting("SIMULATOR_SEED").unwrap_or(0);
    let end = first + setting("SIMULATOR_HISTORIES").unwrap_or(default_count);
    let next = AtomicU64::new(first);
    let keeps_going = setting("SIMULATOR_KEEP_GOING") == Some(1);
    let work = || {
        let (cases, mut tally) = (cases(), Tally::default());
        for seed in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&seed| seed < end)
        {
            let config = Config {
                rng_seed: RngSeed::Fixed(seed),
                max_shrink_iters: if keeps_going { 0 } else { 4000 },
                failure_persistence: None,
                ..Config::default()
            };
            let mut runner = TestRunner::new(config);
            let case = cases
                .new_tree(&mut runner)
                .expect("no strategy rejects a case");
            let seen = std::cell::RefCell::new(&mut tally);
            let outcome = runner.run_one(case, |case| {
                let outcome = runtime().block_on(check(&case));
                seen.borrow_mut()
                    .absorb(outcome.map_err(TestCaseError::fail)?);
                Ok(())
            });
            if let Err(TestError::Fail(story, _) | TestError::Abort(story)) = outcome {
                let story =
                    format!("{story}\n\nTo repeat it: SIMULATOR_SEED={seed} SIMULATOR_HISTORIES=1");
                if !keeps_going {
                    next.store(end, Ordering::Relaxed);
                    return Err(story);
                }
                println!("FAILED: {story}");
                tally.add("failures");
            }
            tally.add("histories");
        }
        Ok(tally)
    };

    let mut total = Tally::default();
    std::thread::scope(|scope| {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers: Vec<_> = (0..cores)
            .map(|_| {
                std::thread::Builder::new()
                    .stack_size(STACK)
                    .spawn_scoped(scope, work)
            })
            .map(|worker| worker.expect("a thread"))
            .collect();
        for worker in workers {
            total.absorb(
                worker
                    .join()
                    .expect("proptest catches a case's panic")
                    .unwrap_or_else(|story| panic!("{story}")),
            );
        }
    });
    println!("{total}");
    assert_eq!(total.count("failures"), 0, "histories have failed");
    total
}
