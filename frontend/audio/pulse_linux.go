package audio

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/adrg/xdg"
	"github.com/gopxl/beep/v2"
	"github.com/jfreymuth/pulse/proto"
)

// serverTimeout bounds the wait for a connection and for each reply.
const serverTimeout = time.Second

// pulse is a playback stream on a PulseAudio server, or on PipeWire's stand-in for one.
// It uses the bare protocol, since the library's own client panics or hangs when the server goes away.
type pulse struct {
	client proto.Client
	conn   net.Conn
	stream proto.CreatePlaybackStreamReply
	// session ends, with its cause, when the server goes away or the player closes.
	session context.Context
	end     context.CancelCauseFunc
	// wanted is the bytes that the server has asked for, and asked is signalled when it grows.
	wanted atomic.Int64
	asked  chan struct{}
}

func openPulse(ctx context.Context) (Output, error) {
	conn, err := dialPulse(ctx)
	if err != nil {
		return nil, err
	}
	p := &pulse{conn: conn, asked: make(chan struct{}, 1)}
	p.session, p.end = context.WithCancelCause(ctx)
	context.AfterFunc(p.session, func() { _ = conn.Close() }) // which frees any read or write
	p.client.Callback = p.handle
	p.client.SetTimeout(serverTimeout)
	p.client.Open(p)
	if err := p.handshake(); err != nil {
		p.end(err)
		return nil, fmt.Errorf("%s: %w", conn.RemoteAddr(), err)
	}
	return p, nil
}

// dialPulse connects to the first server that answers, of those in PULSE_SERVER or else the user's own.
func dialPulse(ctx context.Context) (conn net.Conn, err error) {
	servers := strings.Fields(os.Getenv("PULSE_SERVER"))
	if len(servers) == 0 {
		folder := cmp.Or(os.Getenv("PULSE_RUNTIME_PATH"), filepath.Join(xdg.RuntimeDir, "pulse"))
		servers = []string{filepath.Join(folder, "native")}
	}
	dialer := net.Dialer{Timeout: serverTimeout}
	for _, server := range servers {
		network, address := pulseAddress(server)
		conn, err = dialer.DialContext(ctx, network, address)
		if err == nil {
			break
		}
	}
	return conn, err
}

// pulseAddress reads one of PulseAudio's server strings: [{machine}][unix:]PATH or [tcp:]HOST[:PORT].
func pulseAddress(server string) (network, address string) {
	if _, rest, found := strings.Cut(server, "}"); found {
		server = rest
	}
	if path, found := strings.CutPrefix(server, "unix:"); found || strings.HasPrefix(server, "/") {
		return "unix", path
	}
	network, address, _ = strings.Cut(server, ":")
	if network != "tcp" && network != "tcp4" && network != "tcp6" {
		network, address = "tcp", server
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		address = net.JoinHostPort(strings.Trim(address, "[]"), "4713")
	}
	return network, address
}

func (p *pulse) handshake() error {
	cookie, err := os.ReadFile(cmp.Or(os.Getenv("PULSE_COOKIE"), filepath.Join(xdg.ConfigHome, "pulse", "cookie")))
	if err != nil {
		cookie = make([]byte, 256) // PipeWire, and a server that is open to all, take any
	}
	var auth proto.AuthReply
	if err := p.client.Request(&proto.Auth{Version: p.client.Version(), Cookie: cookie}, &auth); err != nil {
		return err
	}
	p.client.SetVersion(auth.Version)
	name := proto.PropListString("ttyrant")
	if err := p.client.Request(&proto.SetClientName{Props: proto.PropList{"application.name": name}}, &proto.SetClientNameReply{}); err != nil {
		return err
	}
	const fullVolume = 0x10000
	held := uint32(beep.SampleRate(rate).N(latency) * frameBytes)
	err = p.client.Request(&proto.CreatePlaybackStream{
		SampleSpec:     proto.SampleSpec{Format: proto.FormatInt16LE, Channels: 2, Rate: rate},
		ChannelMap:     proto.ChannelMap{proto.ChannelLeft, proto.ChannelRight},
		ChannelVolumes: proto.ChannelVolumes{fullVolume, fullVolume},
		SinkIndex:      proto.Undefined,
		AdjustLatency:  true,
		Properties:     proto.PropList{"media.name": name, "media.role": proto.PropListString("game")},

		BufferTargetLength:    held,
		BufferMinimumRequest:  held / 4,
		BufferMaxLength:       proto.Undefined,
		BufferPrebufferLength: proto.Undefined,
	}, &p.stream)
	if err == nil {
		p.want(p.stream.Missing)
	}
	return err
}

// Read passes the connection to the client, and notices the failures that the client keeps to itself.
func (p *pulse) Read(buf []byte) (int, error) {
	n, err := p.conn.Read(buf)
	if err != nil {
		p.end(err)
	}
	return n, err
}

func (p *pulse) Write(buf []byte) (int, error) { return p.conn.Write(buf) }

func (p *pulse) handle(message any) {
	switch m := message.(type) {
	case *proto.Request:
		p.want(m.Length)
	case *proto.PlaybackStreamKilled:
		p.end(errors.New("the sound server ended the stream"))
	}
}

func (p *pulse) want(bytes uint32) {
	p.wanted.Add(int64(bytes))
	offer(p.asked, struct{}{})
}

func (p *pulse) Play(source beep.Streamer) error {
	const mostFrames = 1024
	defer p.end(nil)
	var pcm encoder
	for {
		select {
		case <-p.asked:
		case <-p.session.Done():
			return context.Cause(p.session)
		}
		for p.wanted.Load() >= frameBytes {
			data := pcm.next(source, int(min(p.wanted.Load()/frameBytes, mostFrames)))
			if len(data) == 0 {
				return nil
			}
			p.wanted.Add(-int64(len(data)))
			if err := p.client.Send(p.stream.StreamIndex, data); err != nil {
				return err
			}
		}
	}
}

func (p *pulse) String() string {
	return fmt.Sprintf("PulseAudio or PipeWire, on %q", p.stream.SinkName)
}
