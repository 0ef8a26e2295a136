;; A semaphore with two permits. The state is the number that are left.
{:initial 2
 :step (fn [^long left ^java.util.Map op]
         (case (:f op)
           :acquire (if (pos? left) (dec left) (reduced "no permit is left"))
           :release (if (< left 2) (inc left) (reduced "no permit is out"))))}
