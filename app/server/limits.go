package server

import "time"

// Limits bound what visitors can take.
type Limits struct {
	// Sessions is how many can play at once. As many again may be logging in.
	Sessions int
	// PerAddress is how many connections one IPv4 address or IPv6 /64 may have.
	PerAddress int
	// Visitors is how many keys have their files kept.
	Visitors int
	// Where anybody is admitted, these bound what one IPv4 address or IPv6 /48 can take: the players who
	// are here or have just left, and the new keys whose files are kept.
	SeatsPerSite, NewKeysPerSite int
	// Handshake is the time from connecting to having a terminal. It includes a look at the fingerprint.
	Handshake time.Duration
	// WrongCode is how long a wrong code waits for its answer.
	WrongCode time.Duration
	// Idle is how long a player may touch nothing.
	Idle time.Duration
	// Silence is how long a client may answer nothing, or take no output.
	Silence time.Duration
	// InputRate is in bytes a second, and InputBurst is how many may come at once.
	InputRate, InputBurst int
	// Cols and Rows are the most of a window that is used.
	Cols, Rows int
}

// DefaultLimits returns the limits that docs/hosting.md states.
func DefaultLimits() Limits {
	return Limits{
		Sessions: 64, PerAddress: 16, Visitors: 1000, SeatsPerSite: 8, NewKeysPerSite: 16,
		Handshake: time.Minute, WrongCode: time.Second, Idle: 15 * time.Minute, Silence: 20 * time.Second,
		InputRate: 32 << 10, InputBurst: 256 << 10,
		Cols: 320, Rows: 100,
	}
}
