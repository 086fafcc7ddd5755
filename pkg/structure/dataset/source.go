package dataset

import (
	"context"
	"fmt"
	"io/fs"
	"os"
	"strings"
)

// samplePrefix starts the name of a sample, and of no public dataset.
const samplePrefix = "sample/"

// Source is the choice between the samples and the public datasets, which
// every loader takes. The zero value chooses the samples, and needs no network.
type Source struct {
	Full   bool
	Store  Store
	Opened func(Corpus) // if set, hears of each corpus; experiments record their data so

	_ struct{} `cache:"refuse"` // it says where data comes from, not what the data is
}

// ParseSource returns the source called "sample" or "full". An empty name is "sample".
func ParseSource(name string) (Source, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", "sample":
		return Source{}, nil
	case "full":
		return Source{Full: true}, nil
	}
	return Source{}, fmt.Errorf("the data must be sample or full, not %q", name)
}

// FromEnvironment returns the source that PARASEM_DATA names.
func FromEnvironment() (Source, error) {
	source, err := ParseSource(os.Getenv("PARASEM_DATA"))
	if err != nil {
		return source, fmt.Errorf("PARASEM_DATA: %w", err)
	}
	return source, nil
}

// String returns "sample" or "full".
func (s Source) String() string {
	if s.Full {
		return "full"
	}
	return "sample"
}

// pick chooses between a public dataset's path and a sample's.
func (s Source) pick(public, sample string) string {
	if s.Full {
		return public
	}
	return sample
}

// Corpus is the files of a public dataset or of a sample. As an argument of a
// cached function it counts by its checksum, without being read.
type Corpus struct {
	fs.FS    `cache:"-"`
	Name     string // such as "ud-atis" or "sample/geo"
	Checksum string
}

// IsSample reports whether the corpus of that name is a model-labelled sample.
func IsSample(name string) bool { return strings.HasPrefix(name, samplePrefix) }

// Open returns the named public dataset if the source is full, downloading it
// if need be, and otherwise the given folder of data/sample.
func (s Source) Open(ctx context.Context, public, sample string) (Corpus, error) {
	corpus := Corpus{FS: Sample(sample), Name: samplePrefix + sample}
	var err error
	if s.Full {
		corpus.Name = public
		corpus.FS, err = s.Store.Open(ctx, public)
	}
	if err == nil {
		corpus.Checksum, err = ChecksumOf(corpus.Name)
	}
	if err != nil {
		return Corpus{}, err
	}
	if s.Opened != nil {
		s.Opened(corpus)
	}
	return corpus, nil
}

// ChecksumOf returns the checksum of the [Corpus] of that name. It downloads nothing.
func ChecksumOf(name string) (string, error) {
	if folder, ok := strings.CutPrefix(name, samplePrefix); ok {
		sum, err := Checksum(Sample("."), folder)
		if err != nil {
			return "", fmt.Errorf("there is no sample called %q", folder)
		}
		return sum, nil
	}
	d, err := Find(name)
	return d.Checksum(), err
}
