package main

import (
	"cmp"
	"errors"
	"log/slog"
	"path/filepath"

	"github.com/spf13/cobra"

	"ttyrant/app"
	"ttyrant/app/server"
	"ttyrant/game"
)

// serverFlags say where to listen, and whom to admit.
type serverFlags struct {
	address, keys string
	open          bool
}

func (f *serverFlags) register(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.address, "listen", server.DefaultAddress, "wait for guests at `ADDRESS`")
	flags.StringVar(&f.keys, "keys", "", "admit the keys of an authorized_keys `FILE`, in place of the code")
	flags.BoolVar(&f.open, "open", false, "admit anybody, with no code")
}

func (f *serverFlags) config(cmd *cobra.Command, log *slog.Logger) (config server.Config, err error) {
	config = server.Config{Address: f.address, Limits: server.DefaultLimits(), Dir: filepath.Join(dataDir(), "server"), Log: log}
	switch {
	case cmd.Flags().Changed("keys") && f.open:
		err = errors.New("use --keys or --open, not both")
	case cmd.Flags().Changed("keys"):
		config.Admission, err = server.ByKeys(f.keys)
	case f.open:
		config.Admission = server.Anybody()
	default:
		config.Admission = server.ByCode()
	}
	return config, err
}

func newHostCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "host",
		Short: "Play, and show the ssh line with which friends join you",
		Example: `  ttyrant host                               the campaign, in co-op
  ttyrant host --mode deathmatch --bots 2    with two pilots
  ttyrant host --continue                    your latest co-op game, with everybody's seat`,
		Args: cobra.NoArgs,
	}
	flags := newPlayFlags(cmd)
	resume := cmd.Flags().Bool("continue", false, "take up your latest co-op game, or else your latest save")
	cmd.RunE = func(*cobra.Command, []string) error {
		if flags.game.Level == "" {
			flags.game.Mode = cmp.Or(flags.game.Mode, game.Coop)
		}
		config, err := flags.config(cmd)
		if err != nil {
			return err
		}
		config.Play, config.Invite, config.Resume = true, true, *resume
		return app.Run(config)
	}
	return cmd
}
