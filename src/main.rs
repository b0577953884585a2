//! The `saolei` program.

fn main() -> std::process::ExitCode {
    saolei::run()
}
