package main

import (
	"errors"
	"fmt"
	"log/slog"

	"github.com/spf13/cobra"

	"ttyrant/app/host"
	"ttyrant/app/record"
	"ttyrant/app/server"
	"ttyrant/app/session"
	"ttyrant/game"
)

// serveFlags are the flags of serve.
type serveFlags struct {
	gameFlags
	door   serverFlags
	resume bool
}

func newServeCommand() *cobra.Command {
	flags := &serveFlags{}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Let others play over ssh, with no player here",
		Example: `  ttyrant serve                                each visitor gets the title screen
  ttyrant serve --mode deathmatch --bots 4     all land in one game
  ttyrant serve --keys friends.pub             no code, and only these keys`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return flags.serve(cmd) },
	}
	flags.register(cmd)
	flags.door.register(cmd)
	cmd.Flags().BoolVar(&flags.resume, "continue", false, "with --mode coop, take up the server's last game, if there is one")
	cmd.Flags().Lookup("seed").DefValue = "random"
	return cmd
}

func (f *serveFlags) serve(cmd *cobra.Command) (err error) {
	if err := f.check(cmd); err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	config, err := f.door.config(cmd, log)
	if err != nil {
		return err
	}
	config.Pack, err = session.LoadContent(f.allMods()...)
	if err != nil {
		return err
	}
	config.Options = f.freshOptions(cmd)
	options, err := config.Options(config.Pack)
	if err != nil {
		return err
	}
	options.Players = 0
	first, err := game.New(config.Pack, options) // which finds a bad flag now, even if visitors make their own games
	if err != nil {
		return err
	}
	if f.game.Mode != "" {
		config.Game, err = f.begin(config, first)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, config.Game.Close()) }()
	}

	ctx, stop := untilSignal(cmd)
	defer stop()
	s, err := server.Listen(config)
	if err != nil {
		return err
	}
	defer s.Shutdown(server.ErrStopped)
	invitation := s.Invitation()
	fmt.Fprintf(cmd.OutOrStdout(), "%s\n%s\n", invitation.Line, invitation.Fingerprint)
	log.Info("listening", "address", s.Addr())
	select {
	case <-ctx.Done():
		stop() // a second signal kills
		log.Info("stopping")
		return nil
	case <-s.Done():
		return errors.New("the server cannot go on; its log says why")
	}
}

func (f *serveFlags) check(cmd *cobra.Command) error {
	for _, name := range []string{"level", "record", "teams"} {
		if f.game.Mode == "" && cmd.Flags().Changed(name) {
			return fmt.Errorf("--%s needs --mode: without it, visitors choose their own games", name)
		}
	}
	if f.resume && f.game.Mode != game.Coop {
		return errors.New("--continue needs --mode coop")
	}
	return nil
}

// begin returns the host of the one game that all land in.
func (f *serveFlags) begin(config server.Config, first *game.Game) (h *host.Host, err error) {
	h = host.New(host.Config{
		Pack: config.Pack, Check: session.CheckPack, DataDir: config.Dir, Shared: true,
		OnChat:  server.LogChat(config.Log),
		OnError: func(err error) { config.Log.Error("the game", "error", err) },
	})
	if latest, _ := h.Saves().Latest(); f.resume && latest != nil {
		_, err = h.LoadEntry(*latest)
	} else {
		err = h.Begin(first, false)
	}
	if err != nil || f.record == "" {
		return h, err
	}
	recorder, err := record.Create(f.record)
	if err == nil {
		h.Record(recorder)
	}
	return h, err
}
