#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| spark_sweeper_fuzz::yunikorn(input));
