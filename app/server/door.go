package server

import (
	"ttyrant/app/host"
	"ttyrant/app/session"
)

// Door is the lobby of a player at this machine. It listens only while their game is open.
type Door struct {
	// Config needs no Pack or Game, which are those of the game that is opened.
	Config Config
	server *Server
}

// Open implements [session.Lobby].
func (d *Door) Open(h *host.Host) (invitation session.Invitation, err error) {
	config := d.Config
	config.Game, config.Pack = h, h.Pack()
	d.server, err = Listen(config)
	if err != nil {
		return invitation, err
	}
	return d.server.Invitation(), nil
}

// Close implements [session.Lobby].
func (d *Door) Close(*host.Host) { d.server.Shutdown(host.ErrEnded) }

// Games implements [session.Lobby].
func (*Door) Games() []*host.Host { return nil }
