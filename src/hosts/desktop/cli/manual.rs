//! `saolei completions` and `saolei man`.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::output::with_stdout;
use super::{Cli, Failure};

pub(super) fn completions(shell: clap_complete::Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "saolei", &mut script);
    with_stdout(|out| Ok(out.write_all(&script)?))
}

/// One page that holds every command.
pub(super) fn man() -> Result<(), Failure> {
    let mut cli = Cli::command().disable_help_subcommand(true);
    cli.build();
    with_stdout(|out| {
        let page = Man::new(cli.clone());
        page.render_title(out)?;
        page.render_name_section(out)?;
        page.render_synopsis_section(out)?;
        page.render_options_section(out)?;
        writeln!(out, ".SH COMMANDS")?;
        for command in cli.get_subcommands() {
            let usage = command.clone().render_usage().to_string();
            writeln!(
                out,
                ".SS \"{}\"\n{}.",
                usage.trim_start_matches("Usage: "),
                command.get_about().unwrap_or_default()
            )?;
            if command.get_arguments().any(|arg| arg.get_id() == "level") {
                writeln!(out, "It takes the BOARD flags.")?;
            }
            for arg in command
                .get_arguments()
                .filter(|arg| arg.get_id() != "help" && !arg.is_global_set() && arg.get_help_heading() != Some("Board"))
            {
                writeln!(
                    out,
                    ".TP\n\\fB{}\\fR\n\\&{}",
                    arg.to_string().replace('-', "\\-"),
                    arg.get_help().unwrap_or_default()
                )?;
            }
        }
        writeln!(
            out,
            ".SH EXIT STATUS\n0 on success and on quitting a game, 2 for a wrong command line, 1 for any other failure."
        )?;
        let examples = cli.get_after_help().unwrap_or_default().to_string().replace('-', "\\-");
        Ok(writeln!(out, ".SH EXAMPLES\n.nf{}\n.fi", examples.trim_start_matches("Examples:"))?)
    })
}
