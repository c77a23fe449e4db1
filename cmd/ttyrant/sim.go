package main

import (
	"errors"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/script"
)

func newSimCommand() *cobra.Command {
	var flags gameFlags
	var lines []string
	cmd := &cobra.Command{
		Use:     "sim {-e COMMANDS | SCRIPT | -}",
		Short:   "Run the game without a terminal, under the command language",
		Example: "  ttyrant sim -e 'give shotgun; spawn dummy 3; +attack; wait 1; status'",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) (err error) {
			if (len(lines) == 0) == (len(args) == 0) {
				return errors.New("sim needs either -e COMMANDS or a SCRIPT; see ttyrant sim --help")
			}
			in := cmd.InOrStdin()
			if len(args) > 0 && args[0] != "-" {
				file, err := os.Open(args[0])
				if err != nil {
					return err
				}
				defer file.Close()
				in = file
			}
			pack, options, err := flags.load()
			if err != nil {
				return err
			}
			runner, err := script.NewWithIndex(pack, options, cmd.OutOrStdout(), modindex.Index{Dir: dataDir()})
			if err != nil {
				return err
			}
			runner.Warnings = cmd.ErrOrStderr()
			runScript := func() error {
				if len(lines) > 0 {
					return runner.Run("-e", strings.Join(lines, "\n"))
				}
				return runner.Stream(args[0], in)
			}
			if flags.record == "" {
				return runScript()
			}
			recorder, err := record.Create(flags.record)
			if err != nil {
				return err
			}
			runner.Record(recorder)
			// An interrupted script stops between two ticks, so that its recording is whole.
			interrupted, stop := untilSignal(cmd)
			defer stop()
			runner.Interrupt = interrupted.Done()
			err = runScript()
			switch {
			case err == nil:
				return recorder.Close()
			case interrupted.Err() != nil:
				return errors.Join(err, recorder.Cancel())
			}
			return errors.Join(err, recorder.Fail())
		},
	}
	cmd.Flags().StringArrayVarP(&lines, "execute", "e", nil, "run `COMMANDS`; \"help\" lists them")
	flags.register(cmd)
	cmd.Flags().IntVar(&flags.game.Players, "players", 1, "give `N` seats to the script, which seat moves among")
	return cmd
}
