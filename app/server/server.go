package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"ttyrant/app/host"
	"ttyrant/app/session"
	"ttyrant/content"
	"ttyrant/frontend/raycast"
	"ttyrant/game"
	"ttyrant/internal/crash"
)

// DefaultAddress is where a server listens unless told otherwise.
const DefaultAddress = ":2323"

const product = "ttyrant"

var (
	// ErrStopped is why the visitors of a server that has been told to stop must go.
	ErrStopped = errors.New("the server has been stopped")
	errBroken  = errors.New("the game has met a fault, and has ended")
)

// Config says where a Server listens, and what it offers.
type Config struct {
	Address   string
	Admission Admission
	Limits    Limits
	// Dir holds the host key, and each visitor's files.
	Dir  string
	Pack *content.Pack
	// Game, if set, is the one that all land in. Otherwise they get the title, and Options are those of their new games.
	Game    *host.Host
	Options func(*content.Pack) (game.Options, error)
	Log     *slog.Logger
}

// Server is an ssh server, and the lobby of its visitors' games.
type Server struct {
	config   Config
	limits   Limits
	log      *slog.Logger
	hostKey  gossh.Signer
	listener net.Listener
	budget   session.Budget
	commons  *raycast.Commons
	refusals rate.Sometimes
	// stopping ends the sessions, and closed, after them, the connections.
	stopping, closed context.Context
	stop             context.CancelCauseFunc
	closeAll         context.CancelFunc
	// done is closed when the server can serve no longer.
	done        chan struct{}
	connections connections

	mu     sync.Mutex
	visits []*visit
	games  []*openGame
	// heldSeats are those of the visits that have just ended, and newFolders those of the keys that are new here.
	heldSeats, newFolders claims
}

// openGame is a shared game, and the goroutine that ticks it.
type openGame struct {
	host    *host.Host
	stop    context.CancelFunc
	stopped chan struct{}
}

// Listen starts a server at the Config's address. If it has a Game, that is shared and run.
func Listen(config Config) (*Server, error) {
	listener, err := net.Listen("tcp", config.Address)
	if err != nil {
		return nil, fmt.Errorf("%w; choose another address with --listen", err)
	}
	s, err := Start(listener, config)
	if err != nil {
		listener.Close()
	}
	return s, err
}

// Start is [Listen] on a TCP listener that is open already.
func Start(listener net.Listener, config Config) (*Server, error) {
	hostKey, err := loadHostKey(filepath.Join(config.Dir, "host_key"))
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, limits: config.Limits, log: config.Log, hostKey: hostKey, listener: listener,
		commons:  raycast.NewCommons(&config.Pack.Rules.Library),
		refusals: rate.Sometimes{Interval: time.Second}, done: make(chan struct{}),
		connections: connections{byNetwork: map[netip.Prefix]int{}},
	}
	s.stopping, s.stop = context.WithCancelCause(context.Background())
	s.closed, s.closeAll = context.WithCancel(context.Background())
	if config.Game != nil {
		if _, err := s.Open(config.Game); err != nil {
			return nil, err
		}
	}
	// No other kind of channel or request has a handler, so nothing is forwarded.
	library := &ssh.Server{
		Version: product, HostSigners: []ssh.Signer{hostKey}, ConnCallback: s.accept,
		BannerHandler: s.greet, PublicKeyHandler: s.admitWithKey, KeyboardInteractiveHandler: s.admitWithoutKey,
		ChannelHandlers: map[string]ssh.ChannelHandler{"session": s.openSession},
		RequestHandlers: map[string]ssh.RequestHandler{},
	}
	go func() {
		defer close(s.done)
		if err := library.Serve(listener); !errors.Is(err, net.ErrClosed) {
			s.log.Error("cannot listen any longer", "error", err)
		}
	}()
	return s, nil
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() net.Addr { return s.listener.Addr() }

// Done is closed if the server can admit nobody any longer.
func (s *Server) Done() <-chan struct{} { return s.done }

// Shutdown tells the visitors why they must go, and returns when their games are saved and their terminals given back.
func (s *Server) Shutdown(why error) {
	s.listener.Close()
	<-s.done
	s.mu.Lock()
	s.stop(why)
	visits := slices.Clone(s.visits)
	s.mu.Unlock()
	for _, v := range visits {
		<-v.ended
	}
	s.closeAll()
	if s.config.Game != nil {
		s.Close(s.config.Game)
	}
}

// Open implements [session.Lobby].
func (s *Server) Open(h *host.Host) (session.Invitation, error) {
	if err := h.Share(); err != nil {
		return session.Invitation{}, err
	}
	ctx, stop := context.WithCancel(context.Background())
	opened := &openGame{host: h, stop: stop, stopped: make(chan struct{})}
	broken := crash.Handler(func(err error) {
		s.log.Error("a game has ended", "error", err)
		h.Dismiss(errBroken)
		if h == s.config.Game {
			s.listener.Close()
		}
	})
	go func() {
		defer close(opened.stopped)
		broken.Guard(func() { h.Run(ctx) })
	}()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.games = append(s.games, opened)
	return session.Invitation{}, nil
}

// Close implements [session.Lobby].
func (s *Server) Close(h *host.Host) {
	s.mu.Lock()
	at := slices.IndexFunc(s.games, func(g *openGame) bool { return g.host == h })
	if at < 0 {
		s.mu.Unlock()
		return
	}
	opened := s.games[at]
	s.games = slices.Delete(s.games, at, at+1)
	s.mu.Unlock()
	opened.stop()
	<-opened.stopped
	h.Unshare()
	stats := h.Stats()
	s.log.Info("game closed", "ticks", stats.Ticks, "late", stats.Late)
}

// Games implements [session.Lobby].
func (s *Server) Games() (games []*host.Host) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, opened := range s.games {
		games = append(games, opened.host)
	}
	return games
}

// Stats adds up the ticks of the games that are being played.
func (s *Server) Stats() (total host.Stats) {
	hosts := []*host.Host{s.config.Game}
	s.mu.Lock()
	for _, v := range s.visits {
		hosts = append(hosts, v.home)
	}
	s.mu.Unlock()
	for _, h := range hosts {
		if h != nil {
			stats := h.Stats()
			total.Ticks, total.Late = total.Ticks+stats.Ticks, total.Late+stats.Late
		}
	}
	return total
}

// LogChat returns what puts a game's chat in a log.
func LogChat(log *slog.Logger) func(host.Said) {
	return func(said host.Said) { log.Info("chat", "name", said.Name, "text", said.Text) }
}
