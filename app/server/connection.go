package server

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// wireFactor is how many times the input limit a connection may send, with the protocol's own bytes.
const wireFactor = 8

// connection is one client, from before its handshake.
type connection struct {
	net.Conn
	ctx context.Context
	// network is what counts as one address.
	network netip.Prefix
	wire    *rate.Limiter
	// handshake closes the connection, unless it is stopped in time.
	handshake *time.Timer
	// invited is set if the user name alone admits it.
	invited bool
	// toldOfKeys keeps a client that tries three times from being told so thrice.
	toldOfKeys sync.Once
	// hasChannel is set once it has opened its one channel.
	hasChannel atomic.Bool
	// penalty is held while a wrong code waits, so that resetting the connection does not free its place sooner.
	penalty sync.Mutex
}

type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// Read slows a client that sends too much of anything, even of what is refused.
func (c *connection) Read(into []byte) (int, error) {
	n, err := c.Conn.Read(into[:min(len(into), c.wire.Burst())])
	_ = c.wire.WaitN(c.ctx, n) // it fails only once the connection is closed
	return n, err
}

func networkOf(address net.Addr) netip.Prefix {
	ip := address.(*net.TCPAddr).AddrPort().Addr().Unmap()
	bits := 64
	if ip.Is4() {
		bits = 32
	}
	network, _ := ip.Prefix(bits) // the length fits
	return network
}

// connections counts those that are open.
type connections struct {
	mu        sync.Mutex
	total     int
	byNetwork map[netip.Prefix]int
}

func (all *connections) add(network netip.Prefix, limits Limits) error {
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case all.byNetwork[network] >= limits.PerAddress:
		return fmt.Errorf("your address has %d connections already", limits.PerAddress)
	case all.total >= 2*limits.Sessions:
		return errors.New("the server is busy; try again later")
	}
	all.total++
	all.byNetwork[network]++
	return nil
}

func (all *connections) remove(network netip.Prefix) {
	all.mu.Lock()
	defer all.mu.Unlock()
	all.total--
	all.byNetwork[network]--
	if all.byNetwork[network] == 0 {
		delete(all.byNetwork, network)
	}
}

// accept returns the connection under its limits, or nil if it is one too many.
func (s *Server) accept(ctx ssh.Context, conn net.Conn) net.Conn {
	c := &connection{Conn: conn, ctx: ctx, network: networkOf(conn.RemoteAddr())}
	if err := s.connections.add(c.network, s.limits); err != nil {
		s.refusals.Do(func() { s.log.Warn("refused", "address", conn.RemoteAddr(), "why", err) })
		turnAway(conn, err.Error())
		return nil
	}
	c.wire = rate.NewLimiter(rate.Limit(wireFactor*s.limits.InputRate), wireFactor*s.limits.InputBurst)
	c.handshake = time.AfterFunc(s.limits.Handshake, func() {
		s.log.Warn("no terminal in time", "address", conn.RemoteAddr(), "limit", s.limits.Handshake)
		conn.Close()
	})
	stopWatching := context.AfterFunc(s.closed, func() { conn.Close() })
	context.AfterFunc(ctx, func() {
		stopWatching()
		c.handshake.Stop()
		c.penalty.Lock()
		defer c.penalty.Unlock()
		s.connections.remove(c.network)
	})
	ctx.SetValue(connectionKey{}, c)
	return c
}

// turnAway gives a reason that clients show, without the cost of a key exchange. See RFC 4253, 6 and 11.1.
func turnAway(conn net.Conn, why string) {
	const tooManyConnections, blockSize, leastPadding = 12, 8, 4
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: why})
	padding := leastPadding + blockSize - (5+len(payload)+leastPadding)%blockSize
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+product+"\r\n"), uint32(1+len(payload)+padding))
	packet = append(append(packet, byte(padding)), payload...)
	packet = append(packet, make([]byte, padding)...)

	_ = conn.SetDeadline(time.Now().Add(time.Second / 2))
	_, _ = conn.Write(packet)
	// Closing with input unread would reset the connection, and lose the reason.
	_, _ = io.CopyN(io.Discard, conn, 8<<10)
}

var errSilent = errors.New("your connection answered nothing")

// ping returns errSilent unless a client replies within the limit. Any reply will do, and most are refusals.
func ping(conn gossh.Conn, limit time.Duration) error {
	replied := make(chan error, 1)
	go func() {
		_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil)
		replied <- err
	}()
	select {
	case err := <-replied:
		return err
	case <-time.After(limit):
		return errSilent
	}
}
