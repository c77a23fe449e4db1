// Command ttyrant is a first-person shooter for the terminal.
package main

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"ttyrant/internal/plain"
)

func main() {
	cobra.MousetrapHelpText = "" // a double click on Windows should play
	os.Exit(run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run runs a command line and returns its exit status. All that any command
// prints passes through here, so none of it can command the terminal.
func run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRootCommand()
	root.SetArgs(args)
	root.SetIn(stdin)
	root.SetOut(plain.NewWriter(stdout))
	root.SetErr(plain.NewWriter(stderr))
	if err := root.Execute(); err != nil {
		fmt.Fprintln(root.ErrOrStderr(), err)
		return 1
	}
	return 0
}
