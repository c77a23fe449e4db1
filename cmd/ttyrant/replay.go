package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"ttyrant/app"
	"ttyrant/app/modindex"
	"ttyrant/app/record"
	"ttyrant/app/session"
	"ttyrant/app/stored"
	"ttyrant/content"
	"ttyrant/internal/plain"
)

func newReplayCommand() *cobra.Command {
	var mods []string
	var status bool
	var seat uint8
	display, exporting := displayFlags{}, exportFlags{}
	cmd := &cobra.Command{
		Use:     "replay FILE",
		Short:   "Watch a recording, or export it as a GIF or an asciicast",
		Example: "  ttyrant replay run.rec\n  ttyrant replay run.rec --export fight.gif --from 1:05 --to 1:20",
		Args:    exactlyOne,
		RunE: func(cmd *cobra.Command, args []string) error {
			path := findRecording(args[0])
			if cmd.Flags().Changed("export") {
				return exporting.run(cmd, path, mods, int(seat), display)
			}
			if err := exporting.checkUnused(cmd); err != nil {
				return err
			}
			if status {
				return printLastStatus(cmd, path, mods, int(seat))
			}
			config := display.config()
			config.Mods, config.Replay, config.ReplaySeat = mods, path, int(seat)
			return app.Run(config)
		},
	}
	cmd.Flags().StringArrayVar(&mods, "mod", nil, "find a mod that the recording needs at `PATH`; may be repeated")
	cmd.Flags().BoolVar(&status, "status", false, "play it without a terminal, check its hashes, and print the last status line")
	cmd.Flags().Uint8Var(&seat, "seat", 0, "follow the player in seat `N`, counting from 0")
	exporting.register(cmd)
	display.register(cmd)
	cmd.MarkFlagsMutuallyExclusive("status", "export")
	return cmd
}

// findRecording takes a name that is no file here for one in the game's own folder, if that has it.
func findRecording(name string) string {
	kept := filepath.Join(dataDir(), record.FolderName, name)
	for _, path := range []string{name, kept} {
		if _, err := os.Stat(path); err == nil {
			return path
		}
	}
	return name
}

// openRecording opens a recording without a terminal, and says what part of it is left out.
func openRecording(cmd *cobra.Command, path string, mods []string) (*record.Player, error) {
	here, err := session.LoadContent(mods...)
	if err != nil {
		return nil, err
	}
	index := modindex.Index{Dir: dataDir()}
	player, err := record.Open(path, func(needed []content.Mod) (*content.Pack, error) {
		return index.Load(needed, session.LoadContent, here)
	})
	if err == nil && player.Notice() != "" {
		cmd.PrintErrln(plain.Text(player.Notice()))
	}
	return player, err
}

func printLastStatus(cmd *cobra.Command, path string, mods []string, seat int) error {
	player, err := openRecording(cmd, path, mods)
	if err != nil {
		return err
	}
	for more := true; more; {
		more, err = player.Step()
	}
	// All that a killed game wrote has been played and checked, so its status is good.
	if err != nil && !errors.Is(err, stored.ErrCutShort) {
		return err
	}
	if seats := player.Game().Seats(); seat >= seats {
		return fmt.Errorf("the recording has no seat %d: its last is %d", seat, seats-1)
	}
	return errors.Join(json.NewEncoder(cmd.OutOrStdout()).Encode(player.Game().Status(seat)), err)
}
