package tty

import (
	"cmp"
	"errors"
	"io"
	"os"
	"syscall"

	"golang.org/x/sys/unix"
)

// polledInput is the terminal's input, waited for in Go's poller. While a thread is blocked
// in a read instead, the runtime checks on it some thirty times a frame.
//
// The poller watches an epoll set that holds the terminal. Given the terminal itself, it would also
// wake each time that a part of a frame had been read at the other end.
type polledInput struct {
	terminal int
	watched  syscall.RawConn
	// try is the method tryRead, which works on the rest. Kept here, they are not allocated for each read.
	try  func(uintptr) bool
	into []byte
	n    int
	err  error
}

// openInput opens the input afresh, where the system allows it, so that the shell's own file stays blocking.
func openInput() io.Reader {
	terminal, err := unix.Open("/proc/self/fd/0", unix.O_RDONLY|unix.O_NOCTTY|unix.O_NONBLOCK|unix.O_CLOEXEC, 0)
	if err != nil {
		return os.Stdin
	}
	watched, err := watchInput(terminal)
	if err != nil {
		unix.Close(terminal)
		return os.Stdin
	}
	p := &polledInput{terminal: terminal, watched: watched}
	p.try = p.tryRead
	return p
}

func watchInput(terminal int) (syscall.RawConn, error) {
	set, err := unix.EpollCreate1(unix.EPOLL_CLOEXEC)
	if err != nil {
		return nil, err
	}
	err = errors.Join(unix.SetNonblock(set, true), unix.EpollCtl(set, unix.EPOLL_CTL_ADD, terminal, &unix.EpollEvent{Events: unix.EPOLLIN}))
	if err != nil {
		unix.Close(set)
		return nil, err
	}
	return os.NewFile(uintptr(set), "epoll").SyscallConn()
}

func (p *polledInput) Read(into []byte) (int, error) {
	p.into, p.n = into, 0
	waitErr := p.watched.Read(p.try)
	if p.n > 0 {
		return p.n, nil
	}
	return 0, cmp.Or(waitErr, p.err, io.EOF)
}

func (p *polledInput) tryRead(uintptr) (done bool) {
	for {
		p.n, p.err = unix.Read(p.terminal, p.into)
		if !errors.Is(p.err, unix.EINTR) {
			return !errors.Is(p.err, unix.EAGAIN)
		}
	}
}
