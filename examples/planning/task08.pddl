(define (problem task08) (:domain yard)
  (:objects a b c d e - crate p1 p2 p3 - place)
  (:init (idle) (on b p1) (on a p2) (on c a) (on d c) (on e p3) (free b) (free d) (free e))
  (:goal (and (on a p1) (on d p2) (on b d) (on e b) (on c p3))))
