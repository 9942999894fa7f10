//! The results, printed as a Markdown table while they come in.

pub enum Target {
    AtMost(f64),
    AtLeast(f64),
    /// The figure is only reported.
    None,
}

pub struct Table {
    pub misses: usize,
}

impl Table {
    pub fn begin() -> Self {
        println!("| Figure | Cluster | Measured | From | Target | Result |");
        println!("|---|---|---|---|---|---|");
        Self { misses: 0 }
    }

    /// `from` has the measurements that the value was worked out from.
    pub fn row(
        &mut self,
        figure: &str,
        cluster: impl std::fmt::Display,
        (value, unit): (f64, &str),
        from: &str,
        target: Target,
    ) {
        let (target, met) = match target {
            Target::AtMost(most) => (format!("≤ {most}{unit}"), Some(value <= most)),
            Target::AtLeast(least) => (format!("≥ {least}{unit}"), Some(value >= least)),
            Target::None => (String::new(), None),
        };
        let result = met.map_or("", |met| if met { "pass" } else { "**miss**" });
        self.misses += usize::from(met == Some(false));
        let digits = if value < 10.0 { 2 } else { 1 };
        println!(
            "| {figure} | {cluster} | {value:.digits$}{unit} | {from} | {target} | {result} |"
        );
    }
}
