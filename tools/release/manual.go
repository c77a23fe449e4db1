package main

import (
	"fmt"
	"strings"
)

// manual returns a man page made of the program's own help, so that the two cannot differ.
func manual(program, version string) (string, error) {
	help, err := run(program, "--help")
	if err != nil {
		return "", err
	}
	var page strings.Builder
	fmt.Fprintf(&page, ".TH TTYRANT 6 \"\" \"ttyrant %s\" Games\n.SH NAME\nttyrant \\- a first-person shooter for the terminal\n", version)
	fmt.Fprintf(&page, ".SH DESCRIPTION\n%s.SH COMMANDS\n", verbatim(help))

	// Completing nothing lists the subcommands, each with a tab before its description.
	commands, err := run(program, "__complete", "")
	if err != nil {
		return "", err
	}
	for line := range strings.Lines(commands) {
		if name, _, ok := strings.Cut(line, "\t"); ok && name != "help" {
			help, err = run(program, name, "--help")
			if err != nil {
				return "", err
			}
			fmt.Fprintf(&page, ".SS %s\n%s", name, verbatim(help))
		}
	}
	page.WriteString(".SH SEE ALSO\nThe docs folder that comes with the program. Press H in the game for its keys.\n")
	return page.String(), nil
}

// verbatim escapes text for roff, and keeps its layout.
func verbatim(text string) string {
	escaped := strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n.", "\n\\&.").Replace(strings.TrimSpace(text))
	return ".nf\n" + escaped + "\n.fi\n"
}
