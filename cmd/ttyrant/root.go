package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"

	"github.com/spf13/cobra"

	"ttyrant/internal/version"
)

func newRootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "ttyrant",
		Short:         "A first-person shooter for the terminal",
		Version:       describeVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	// Set no templates here: text/template would stop the linker from dropping unused methods.
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	makePlayable(root)
	root.AddCommand(
		newHostCommand(),
		newServeCommand(),
		newSimCommand(),
		newTryCommand(),
		newReplayCommand(),
		newDoctorCommand(),
		newCheckCommand(),
		newShowCommand(),
		newNewCommand(),
		newPackCommand(),
		newInstallCommand(),
	)
	return root
}

// exactlyOne asks for the one argument that cmd.Use names.
func exactlyOne(cmd *cobra.Command, args []string) error {
	if len(args) != 1 || args[0] == "" {
		return fmt.Errorf("usage: %s", cmd.UseLine())
	}
	return nil
}

// untilSignal returns a context that ends when the program is told to, which then does not kill it.
func untilSignal(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}

// describeVersion adds the commit, which Go records when it builds from a repository.
func describeVersion() string {
	commit, changed := "unknown", ""
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			switch {
			case setting.Key == "vcs.revision":
				commit = setting.Value
			case setting.Key == "vcs.modified" && setting.Value == "true":
				changed = ", modified"
			}
		}
	}
	return fmt.Sprintf("%s (commit %.12s%s)", version.Number, commit, changed)
}
