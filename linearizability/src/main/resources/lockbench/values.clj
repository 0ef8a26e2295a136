(ns lockbench.values
  "Converts operations between lockbench's form and Jepsen's."
  (:import (dev.lockbench.linearizability.history Keyword Operation)
           (java.util List Map Set)))

(defn- ->clojure ^Object [^Object x]
  (condp instance? x
    Keyword (keyword (.name ^Keyword x))
    List    (mapv ->clojure x)
    Set     (into #{} (map ->clojure) x)
    Map     (into {} (map (fn [[k v]] [(->clojure k) (->clojure v)])) x)
    x))

(defn- ->java ^Object [^Object x]
  (cond
    (keyword? x)    (Keyword. (subs (str x) 1))
    (sequential? x) (mapv ->java x)
    (set? x)        (into #{} (map ->java) x)
    (map? x)        (into {} (map (fn [[k v]] [(->java k) (->java v)])) x)
    :else           x))

(defn op
  "The map that a step function in Clojure is given."
  ^Map [^Operation operation]
  {:f (keyword (.f operation)), :value (->clojure (.value operation))})

(defn operation
  "What a model in Java is given for one of Jepsen's maps."
  ^Operation [^Map op]
  (Operation. (name (:f op)) (->java (:value op))))
