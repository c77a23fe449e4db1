package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/netip"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"ttyrant/app/host"
	"ttyrant/app/session"
	"ttyrant/internal/crash"
)

const (
	// leaveTime is how long a session that must end has to give its terminal back, and lingerTime how long its client then has to hang up.
	leaveTime  = 4 * time.Second
	lingerTime = time.Second
	// ghostTime is how long a visitor's earlier connection has to show that it is alive.
	ghostTime = 2 * time.Second
)

// visit is one visitor's time on the server.
type visit struct {
	conn *gossh.ServerConn
	key  gossh.PublicKey
	// id is the same for each visit of one visitor.
	id   string
	site netip.Prefix
	// home is the visitor's own host, and folder where its files are, if they are kept.
	home   *host.Host
	folder string
	log    *slog.Logger
	ended  chan struct{}
}

// openSession serves a connection's one channel, and then ends the connection.
func (s *Server) openSession(_ *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, login ssh.Context) {
	c := connectionOf(login)
	if c.hasChannel.Swap(true) {
		_ = offer.Reject(gossh.Prohibited, "one game for each connection")
		return
	}
	defer conn.Close()
	channel, requests, err := offer.Accept()
	if err != nil {
		return
	}
	v := &visit{conn: conn, site: siteOf(c.network), log: s.log.With("address", conn.RemoteAddr()), ended: make(chan struct{})}
	v.key, _ = login.Value(ssh.ContextKeyPublicKey).(gossh.PublicKey)
	v.id = s.identify(v.key, c)
	defer s.forget(v)

	ctx, end := context.WithCancelCause(s.stopping)
	defer end(nil)
	context.AfterFunc(ctx, v.hurry)
	term := newTerminal(channel, conn, s.limits, end)
	refusal := term.awaitShell(requests)
	go term.followWindow(requests)
	if refusal == nil {
		c.handshake.Stop()
		refusal = s.register(v)
	}
	var why string
	if refusal != nil {
		why = refusal.Error()
		v.log.Info("refused", "why", why)
	} else {
		why = s.explain(v, s.play(ctx, v, term))
	}

	hangUp := time.AfterFunc(lingerTime, func() { conn.Close() })
	defer hangUp.Stop()
	term.close(why)
	<-login.Done()
}

// register counts a visit in, and gives it a home. If the visitor has lost a connection, that ends first, so that its seat is free.
func (s *Server) register(v *visit) error {
	s.mu.Lock()
	earlier := slices.DeleteFunc(slices.Clone(s.visits), func(other *visit) bool { return other.id != v.id })
	s.mu.Unlock()
	var checks sync.WaitGroup
	for _, other := range earlier {
		checks.Go(func() {
			if ping(other.conn, ghostTime) != nil {
				other.conn.Close()
				<-other.ended
			}
		})
	}
	checks.Wait()

	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.visits) >= s.limits.Sessions {
		return fmt.Errorf("the server is full: it has %d players", s.limits.Sessions)
	}
	if s.stopping.Err() != nil {
		return context.Cause(s.stopping)
	}
	if err := s.claimSeat(v); err != nil {
		return err
	}
	v.folder = s.folderOf(v)
	v.home = host.New(host.Config{Pack: s.config.Pack, Visitor: true, DataDir: v.folder, OnChat: LogChat(s.log)})
	s.visits = append(s.visits, v)
	return nil
}

func (s *Server) forget(v *visit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if at := slices.Index(s.visits, v); at >= 0 {
		s.visits = slices.Delete(s.visits, at, at+1)
		s.holdSeat(v)
	}
	close(v.ended)
}

// hurry closes the connection of a visit that must end, unless it does so in time.
func (v *visit) hurry() {
	select {
	case <-v.ended:
	case <-time.After(leaveTime):
		v.conn.Close()
	}
}

// watch ends the visit of a client that has fallen silent. One that was only
// suspended wakes to find its terminal given back, and the reason.
func (v *visit) watch(term *terminal, silence time.Duration) {
	for {
		select {
		case <-v.ended:
			return
		case <-time.After(silence / 4):
		}
		if errors.Is(ping(v.conn, silence), errSilent) {
			term.hangUp()
			v.hurry()
			return
		}
	}
}

// play gives the visitor a session, which begins at their own host.
func (s *Server) play(ctx context.Context, v *visit, term *terminal) error {
	go v.watch(term, s.limits.Silence)
	fingerprint := "none"
	if v.key != nil {
		fingerprint = gossh.FingerprintSHA256(v.key)
	}
	v.log.Info("came", "key", fingerprint, "terminal", term.getenv("TERM"))

	visitor := &session.Visitor{
		Key: v.id, Game: s.config.Game, Budget: &s.budget, Commons: s.commons,
		Idle: s.limits.Idle, MostCols: s.limits.Cols, MostRows: s.limits.Rows,
		OnHidden: func(err error) { v.log.Warn("failed", "error", err) },
	}
	if s.config.Admission.code == "" {
		visitor.Name = v.conn.User()
	}
	if v.folder == "" {
		visitor.Notice = "Nothing is kept for you here: you have no ssh key, or the server has no room"
	}
	player, err := session.New(v.home.Owner(), session.Config{ConfigDir: v.folder, Options: s.config.Options, Lobby: s, Visitor: visitor})
	if err != nil {
		return err
	}
	err = session.Serve(ctx, player, session.Remote{Device: term, Getenv: term.getenv, Resized: term.resized})
	if err == nil && term.hungUp.Load() {
		err = fmt.Errorf("%w for %v", errSilent, s.limits.Silence)
	}
	term.parting = player.Parting()
	closeHome := v.home.Close
	if _, panicked := errors.AsType[crash.Panic](err); panicked {
		closeHome = v.home.Abandon
	}
	if err := closeHome(); err != nil {
		v.log.Error("not saved", "error", err)
	}
	return err
}

// explain logs how a visit ended, and returns what the visitor is told. Any other error may name a path.
func (s *Server) explain(v *visit, err error) string {
	if err == nil {
		v.log.Info("left")
		return ""
	}
	farewell, told := errors.AsType[session.Farewell](err)
	switch {
	case told:
		err = farewell
	case errors.Is(err, errFlood), errors.Is(err, errSilent), errors.Is(err, context.Cause(s.stopping)):
	default:
		v.log.Error("left", "error", err)
		return "your session has met a fault, and has ended"
	}
	v.log.Info("left", "why", err)
	return err.Error()
}
